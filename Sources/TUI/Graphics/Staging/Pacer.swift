import Reactive

/// Decides how much picture data a frame may carry, since a key has to wait for all that was sent before it.
@MainActor
struct Pacer {
    struct Admission {
        var now: [Sprite] = []
        var later: [Sprite] = []
        /// When to try those that were held back.
        var delay: Duration?
    }

    /// Keys that come closer together than this are being held down.
    static let pause: Duration = .milliseconds(150)
    private static let bytesWhileKeysRepeat: Int = 16 * 1024
    private static let bytesAtRest: Int = 128 * 1024

    private let scheduler: any Scheduler
    private var lastInput: Duration?
    private var busyUntil: Duration = .zero

    init(scheduler: any Scheduler) {
        self.scheduler = scheduler
    }

    mutating func recordInput() {
        let now = scheduler.now
        if let lastInput, now - lastInput < Self.pause { busyUntil = now + Self.pause }
        lastInput = now
    }

    func admit(_ sprites: [Sprite], cost: (Sprite) -> Int) -> Admission {
        let costs = sprites.map(cost)
        let wait = busyUntil - scheduler.now
        // All pictures wait or none does: a few pictures out of many would flicker.
        let holdsAll = wait > .zero && costs.reduce(0, +) > Self.bytesWhileKeysRepeat

        var admission = Admission()
        var spent = 0
        for (sprite, cost) in zip(sprites, costs) {
            if cost > 0, holdsAll || spent >= Self.bytesAtRest {
                admission.later.append(sprite)
                admission.delay = holdsAll ? wait : .milliseconds(1)
            } else {
                admission.now.append(sprite)
                spent += cost
            }
        }
        return admission
    }
}
