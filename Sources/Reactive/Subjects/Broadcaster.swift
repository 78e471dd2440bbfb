/// The subscribers of a publisher that has several, in the order they joined.
@MainActor
final class Broadcaster<Output, Failure: Error> {
    private final class Member {
        let outlet: Outlet<Output, Failure>
        /// Whether the subscriber has yet to see the newest value.
        var isBehind: Bool = true

        init(outlet: Outlet<Output, Failure>) {
            self.outlet = outlet
        }
    }

    private var members: [Member] = []
    private var completion: Subscribers.Completion<Failure>?
    private(set) var isComplete: Bool = false

    /// Adds a subscriber. Given `current`, it gets that value on its first request and after it has missed any.
    func add(_ outlet: Outlet<Output, Failure>, replaying current: (() -> Output)? = nil) {
        if isComplete, let completion { return outlet.complete(completion) }
        let member = Member(outlet: outlet)
        members.append(member)
        outlet.lifetime.onEnd { self.members.removeAll { $0 === member } }

        guard let current else { return }
        outlet.onRequest { _ in
            guard member.isBehind, !self.isComplete else { return }
            member.isBehind = false
            outlet.send(current())
        }
    }

    func send(_ value: Output) {
        for member in members where !isComplete {
            member.isBehind = member.outlet.demand == .none
            member.outlet.offer(value)
        }
    }

    func complete(_ completion: Subscribers.Completion<Failure>) {
        guard !isComplete else { return }
        self.completion = completion
        isComplete = true
        for member in members {
            member.outlet.complete(completion)
        }
    }
}
