import Providers
import Reactive
import TestSupport
import Testing

@testable import TUI

@MainActor
struct LeakTests {
    private static let keys: [Character: Key] = ["\r": .enter, "\u{1B}": .escape, "\u{0B}": .control("k")]
    private static let round: Duration = .seconds(900)

    private let census: Census = Census()

    @Test func anHourOfUseLeavesNoModelOrSubscriptionBehind() async {
        await useForAnHour()
        #expect(census.living == [:])
    }

    @Test func theCensusSeesASubscriptionThatHoldsItsOwner() {
        weak var leaked: SelfSubscriber?
        do {
            let owner = SelfSubscriber()
            census.survey(owner)
            leaked = owner
        }
        #expect(census.living["Reactive.AnyCancellable"] == 1)
        leaked?.cancellable = nil
        #expect(census.living == [:])
    }

    private func useForAnHour() async {
        let network = FaultyNetwork()
        network.publishNotes(1...3)
        let user = User(
            width: 100, height: 20, keys: [.newsAPI: "good", .tmdb: "good"], transport: network.connect)
        user.terminal.graphics = Graphics(format: .sixel, showsThumbnails: true)
        user.type("anotes.example")
        user.press(.enter)
        user.wait(.seconds(5))

        // Half an hour apart, the polls are at the same point of their cycles.
        await play(rounds: 2, on: user)
        let halfway = census.living
        await play(rounds: 2, on: user)
        // Renditions are a cache with a limit in bytes, which the game's new photos are still filling.
        // Jobs that have run hold nothing, and stay in their queue's buffer until that is next replaced.
        let bounded = ["TUI.Rendition", "Reactive.JobQueue.Job"]
        let growth = census.living.filter { !bounded.contains($0.key) && $0.value > halfway[$0.key, default: 0] }
        #expect(growth == [:], "Halfway there were \(halfway)")

        let expected: Set<String> = [
            "ViewModels.ArticlesViewModel", "ViewModels.ReaderViewModel", "ViewModels.MovieDetailsViewModel",
            "ViewModels.EverythingViewModel",
            "ViewModels.ThreadViewModel", "ViewModels.WeatherViewModel", "Reactive.AnyCancellable", "Reactive.Outlet",
        ]
        #expect(expected.subtracting(census.kindsSeen) == [])
        #expect(network.requests.contains { $0.host == "pictures.example" })
        #expect(network.requests.count { $0.host == "notes.example" } > 2)
        #expect(!user.hasQuit)
    }

    private func play(rounds: Int, on user: User) async {
        for _ in 0..<rounds {
            for step in Routine.steps {
                for character in step { user.press(Self.keys[character] ?? .character(character)) }
                user.wait(.seconds(2))
                census.survey(user)
                // Other tests need the main actor too.
                await Task.yield()
            }
            user.wait(Self.round - .seconds(2 * Routine.steps.count))
            census.survey(user)
        }
    }
}

@MainActor
private final class SelfSubscriber {
    var cancellable: AnyCancellable?
    private let changes: PassthroughSubject<Void, Never> = PassthroughSubject()

    init() {
        cancellable = changes.sink { self.cancellable = nil }
    }
}
