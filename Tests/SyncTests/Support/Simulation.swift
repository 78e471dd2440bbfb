import Feeds
import Foundation
import Library
import Reactive
import TestSupport
import Testing

/// Two clients and a phone that edit at random, over a network that fails and in processes that are killed.
///
/// After each round all is left to settle. The three must then agree, and hold whatever nobody contradicted.
@MainActor
final class Simulation {
    /// One thing that can be edited: a mark of an article, or something about a feed.
    private struct Subject: Hashable {
        enum Aspect { case read, saved, followed, title, folder }

        let aspect: Aspect
        let name: String

        var feed: String { String(name.prefix { $0 != " " }) }
    }

    private typealias View = [Subject: String]

    private static let names = ["quay", "mill", "pier", "dock", "barn", "kiln"]
    private static let phone = 2
    /// This is an article that two feeds carry.
    private static let twin = "both 1"

    private let seed: UInt64
    private let server: ReaderTransport
    private let clients: [Client]
    private var random: SeededGenerator
    private var undos: [[Undo]] = [[], []]
    /// The values that each of the three has given each subject in this round.
    private var edits: [Subject: [Int: [String]]] = [:]
    private var onceRemoved: Set<String> = []
    /// The names and folders that may differ for good.
    private var undecided: Set<Subject> = []
    private var syncing: Set<Int> = []
    private var hasJustFailed = false
    private(set) var faultCount = 0
    private(set) var killCount = 0
    private(set) var checkedEditCount = 0

    init(seed: UInt64) throws {
        let server = ReaderTransport(seed.isMultiple(of: 2) ? .freshRSS : .miniflux)
        self.seed = seed
        self.server = server
        random = SeededGenerator(seed: seed)
        server.api.pageLimit = random.pick([4, 9, 1_000])
        for name in Self.names { server.contents.publish(3, in: name) }
        let twin = ServerContents.Post(Self.twin, link: "http://both.example/1", date: TestScheduler().date - 100)
        for name in Self.names.prefix(2) { server.contents.web[ServerContents.address(of: name)]?.append(twin) }
        for name in Self.names.prefix(4) { server.contents.subscribe(to: ServerContents.address(of: name)) }
        clients = try (0..<2).map { _ in try Client(of: server) }
    }

    func run(rounds: Int = 3, steps: Int = 25) throws {
        for _ in 0..<rounds {
            let before = serverView()
            edits = [:]
            server.fault = { [unowned self] in interfere(with: $0) }
            for _ in 0..<steps { try step() }
            server.fault = { _ in nil }
            try settle()
            try check(against: before)
        }
        #expect(server.api.mistakes == [], "seed \(seed)")
    }

    // MARK: Acting

    private func step() throws {
        let actor = random.number(in: 0...2)
        switch random.number(in: 0...9) {
        case 0: server.contents.publish(1, in: random.pick(Self.names))
        case 1...3 where actor != Self.phone: sync(actor)
        default: try edit(as: actor)
        }
    }

    private func sync(_ actor: Int) {
        guard syncing.insert(actor).inserted else { return }
        let client = clients[actor]
        client.writer.life = random.number(in: 0...3) == 0 ? random.number(in: 0...40) : nil
        client.sync(random.pick([.waiting, .everything, .everything]))
        if let life = client.writer.life, life < 0 {
            killCount += 1
            client.relaunch()
        }
        client.writer.life = nil
        syncing.remove(actor)
    }

    /// Anything may happen while a request is on its way. Two faults never come in a row.
    private func interfere(with request: HTTPRequest) -> ReaderTransport.Fault? {
        guard !hasJustFailed else {
            hasJustFailed = false
            return nil
        }
        if random.number(in: 0...7) == 0 { #expect(throws: Never.self) { try step() } }
        guard random.number(in: 0...9) == 0 else { return nil }
        (hasJustFailed, faultCount) = (true, faultCount + 1)
        // An edit of a feed that the server ignores stays on its machine, by design.
        let isMark = request.address.path.hasSuffix("edit-tag")
        return random.pick(ReaderTransport.Fault.allCases.filter { $0 != .silence && ($0 != .ignored || isMark) })
    }

    /// What an edit did is read from what its maker then sees.
    private func edit(as actor: Int) throws {
        let writer = actor == Self.phone ? nil : clients[actor].writer
        let life = writer?.life
        writer?.life = nil
        defer { writer?.life = life }

        let before = try view(of: actor)
        if actor == Self.phone { editOnPhone() } else { try edit(clients[actor], undos: &undos[actor]) }
        for (subject, value) in try view(of: actor) where value != before[subject, default: value] {
            edits[subject, default: [:]][actor, default: []].append(value)
            if subject.aspect == .followed, value == "false" { onceRemoved.insert(subject.name) }
        }
    }

    private func edit(_ client: Client, undos: inout [Undo]) throws {
        let (name, rows) = (random.pick(Self.names), try client.rows())
        let row = rows.randomElement(using: &random)
        switch random.number(in: 0...19) {
        case 0: try client.follow(name)
        case 1: undos += [try client.unfollow(name)].compactMap(\.self)
        case 2: undos += [try? client.edit(name, .title("Name \(random.next() % 1000) & co")).get()].compactMap(\.self)
        case 3:
            undos += [try? client.edit(name, .folders(random.pick([[], [["A"]], [["A", "B"]]]))).get()].compactMap(
                \.self)
        case 4: undos.append(try client.library.markAllRead(ArticleFilter(.following)).answer())
        case 5...8: try undos.popLast().map { try client.library.undo($0).answer() }
        case 9...12: undos += try [row].compactMap { try $0.map { try client.setSaved(!$0.isSaved, $0.article.title) } }
        default: undos += try [row].compactMap { try $0.map { try client.setRead(!$0.isRead, $0.article.title) } }
        }
    }

    private func editOnPhone() {
        let address = ServerContents.address(of: random.pick(Self.names))
        let feed = server.contents.feeds.firstIndex { $0.address == address }
        let item = server.contents.items.randomElement(using: &random)
        switch (random.number(in: 0...15), feed, item) {
        case (0, _, _): server.contents.subscribe(to: address)
        case (1, _, _): server.contents.unsubscribe(from: address)
        case (2, let feed?, _): server.contents.feeds[feed].title = "Phone \(random.next() % 1000)"
        case (3, let feed?, _): server.contents.feeds[feed].folder = random.pick([nil, "A", "C"])
        case (4...8, _, let item?): server.contents.set(\.isStarred, to: !item.isStarred, on: [item.post.title])
        case (_, _, let item?): server.contents.set(\.isRead, to: !item.isRead, on: [item.post.title])
        default: break
        }
    }

    private func settle() throws {
        for client in clients + clients + clients {
            // A feed that the server refused is offered again the next day.
            client.clock.advance(by: .days(1))
            #expect(client.sync()?.failure == nil, "seed \(seed)")
            if try client.library.settleHeldRemovals(removing: true).answer().count > 0 { client.sync() }
        }
    }

    // MARK: Checking

    private func view(of actor: Int) throws -> View {
        guard actor != Self.phone else { return serverView() }
        let feeds = try clients[actor].feeds().map {
            ($0.address.text, $0.title, $0.folders.first.map(FolderPath.written))
        }
        return Self.view(
            feeds: feeds, articles: try clients[actor].rows().map { ($0.article.title, $0.isRead, $0.isSaved) })
    }

    private func serverView() -> View {
        let items = Dictionary(grouping: server.contents.items, by: \.post.title)
        return Self.view(
            feeds: server.contents.feeds.map { ($0.address, $0.title, $0.folder) },
            articles: items.map { ($0, $1.allSatisfy(\.isRead), $1.contains(where: \.isStarred)) })
    }

    private static func view(feeds: [(String, String, String?)], articles: [(String, Bool, Bool)]) -> View {
        var view: View = [:]
        for name in names {
            let feed = feeds.first { $0.0 == ServerContents.address(of: name) }
            view[Subject(aspect: .followed, name: name)] = String(feed != nil)
            view[Subject(aspect: .title, name: name)] = feed?.1
            view[Subject(aspect: .folder, name: name)] = feed.map { $0.2 ?? "" }
        }
        for (title, isRead, isSaved) in articles {
            view[Subject(aspect: .read, name: title)] = String(isRead)
            view[Subject(aspect: .saved, name: title)] = String(isSaved)
        }
        return view
    }

    private func check(against before: View) throws {
        let (after, views) = (serverView(), try clients.indices.map(view))
        for client in clients { #expect(try client.state().waitingCount == 0, "seed \(seed)") }
        for (subject, value) in after {
            // Where two follow one feed at once, each keeps its own name and folder for it.
            if [.title, .folder].contains(subject.aspect), wasSubscribed(subject) { undecided.insert(subject) }
            guard !undecided.contains(subject) else { continue }
            #expect(views.map { $0[subject] } == [value, value], "seed \(seed): \(subject)")
            guard let wanted = wantedValue(of: subject, before: before) else { continue }
            checkedEditCount += edits[subject] == nil ? 0 : 1
            #expect(value == wanted, "seed \(seed): \(subject) after \(edits[subject] ?? [:])")
        }
    }

    /// The value that the subject must have, unless two have said different things of it.
    private func wantedValue(of subject: Subject, before: View) -> String? {
        let made = edits[subject, default: [:]]
        if subject.aspect == .followed {
            let values = Set(made.values.joined())
            return values.count > 1 ? nil : values.first ?? before[subject]
        }
        // A feed that comes back has new items, to which the marks of the old ones are added.
        let feeds = subject.name == Self.twin ? Array(Self.names.prefix(2)) : [subject.feed]
        guard
            !feeds.contains(where: { onceRemoved.contains($0) && wasSubscribed(Subject(aspect: .followed, name: $0)) })
        else { return nil }
        guard !made.isEmpty else { return before[subject] }
        if subject.name == Self.twin, made.values.joined().count > 1 { return nil }
        let lastValues = Set(made.values.compactMap(\.last))
        return lastValues.count == 1 ? lastValues.first : nil
    }

    private func wasSubscribed(_ subject: Subject) -> Bool {
        edits[Subject(aspect: .followed, name: subject.feed)] != nil
    }
}
