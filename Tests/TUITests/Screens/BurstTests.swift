import Feeds
import Reactive
import TestSupport
import Testing

@testable import TUI

/// Keys that arrive together, as over a lagging link, on workers whose jobs overlap.
@MainActor
struct BurstTests {
    /// Someone who follows a feed that is longer than a list's window.
    @MainActor
    private struct Typist {
        private static let keys: [Character: Key] = [
            "⏎": .enter, "␛": .escape, "⇟": .pageDown, "⌘": .control("k"), "⊗": .control("c"),
        ]

        let workers: SteppedWorkers = SteppedWorkers()
        let user: User

        init() {
            let network = FaultyNetwork()
            network.publishNotes(1...160)
            user = User(width: 80, height: 20, makeWorker: workers.add, transport: network.connect)
            typeSlowly("anotes.example⏎")
            rest()
        }

        func typeSlowly(_ text: String) {
            for character in text {
                typeAtOnce(String(character))
                workers.finish(scheduler: user.scheduler)
            }
        }

        func typeAtOnce(_ text: String) {
            for character in text {
                user.terminal.subject.send(.input(.key(Self.keys[character] ?? .character(character))))
            }
        }

        /// Lets the counts catch up and the notices pass.
        func rest() {
            for _ in 1...3 {
                workers.finish(scheduler: user.scheduler)
                user.wait(.seconds(2))
            }
            workers.finish(scheduler: user.scheduler)
        }
    }

    private nonisolated static let bursts: [(keys: String, outcome: String)] = [
        (String(repeating: "mj", count: 110), "[Following 50]"),
        (String(repeating: "j", count: 130) + "m", "▌  Note 30."),
        ("Gkkm", "▌  Note 3."), ("mm", "[Following 160]"), ("mmmssj", "[Following 159]"),
        ("⇟⇟m⇟", "[Following 159]"), ("sjsjshss", "1 of 1"), ("/77␛m", "▌  Note 77."),
        ("⏎JJ␛jm", "[Following 156]"), ("m⏎␛mm⏎q", "[Following 159]"), ("jmk⏎ ␛", "▌  Note 158."),
        ("x160⏎m", "▌  Note 159."), ("⌘note 42⏎s␛h", "Note 42."), ("2⏎jm␛1", "[Following 159]"),
        ("..n.p", "[Following 157]"), ("OnVjjm", "[Following 157]"), ("bG⏎M3", "[Following 1 › Notes]"),
        ("2szs", "You follow nothing yet"), ("MMzjm", "[Following 159]"),
    ]

    @Test(arguments: bursts)
    func aBurstEndsAsItsKeysDoOneAtATime(keys: String, outcome: String) {
        let (slow, quick) = (Typist(), Typist())
        slow.typeSlowly(keys)
        slow.rest()

        var random = SeededGenerator(seed: UInt64(keys.count))
        quick.typeAtOnce(keys)
        for _ in 1...keys.count * 8 {
            quick.workers.step(using: &random)
            quick.user.wait(.zero)
        }
        quick.rest()
        #expect(quick.user.sees(outcome), "\(quick.user.screen)")
        #expect(quick.user.screen == slow.user.screen)
    }

    @Test func aBurstIsNotDrawnKeyByKey() {
        let typist = Typist()
        let before = typist.user.terminal.frameCount
        typist.typeAtOnce(String(repeating: "j", count: 40))
        typist.workers.finish(scheduler: typist.user.scheduler)
        #expect(typist.user.selected == "Note 120." && typist.user.terminal.frameCount - before == 1)
    }

    @Test func keysAndQuittingOutlastALibraryThatNeverAnswers() {
        let typist = Typist()
        typist.typeAtOnce("sG3⊗")
        typist.user.wait(.seconds(5))
        #expect(!typist.user.hasQuit)
        typist.user.wait(.seconds(30))
        #expect(typist.user.hasQuit)
    }

    @Test func controlCDoesNotWaitForALongBurst() {
        let typist = Typist()
        typist.typeAtOnce(String(repeating: "s", count: 200) + "⊗")
        var random = SeededGenerator(seed: 1)
        for _ in 1...25 {
            for _ in 1...4 { typist.workers.step(using: &random) }
            typist.user.wait(.milliseconds(100))
        }
        #expect(typist.user.terminal.isClosed)
    }

    @Test func whatFollowsQuittingIsNotDone() {
        let typist = Typist()
        typist.typeAtOnce("sjqm")
        typist.rest()
        #expect(typist.user.hasQuit && typist.user.sees("[Following 160]"))
    }

    @Test func theKeysBeforeASignalAreCarriedOut() {
        let typist = Typist()
        typist.typeAtOnce("mjmjm")
        typist.user.terminal.subject.send(.ended(signal: 15))
        typist.rest()
        #expect(typist.user.hasQuit && typist.user.sees("[Following 157]"))
    }

    @Test func noKeyWaitsForTheNetwork() {
        let user = User(transport: { _ in SilentNetwork() })
        user.type("3jj4jj2")
        #expect(user.sees("Search sources"))
    }
}

@MainActor
private struct SilentNetwork: HTTPTransport {
    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        PassthroughSubject<HTTPResponse, HTTPError>().eraseToAnyPublisher()
    }
}
