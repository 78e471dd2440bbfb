import Feeds
import Foundation
import Pictures
import Providers
import Reactive
import Testing

@testable import ViewModels

@MainActor
final class GameViewModelTests {
    private let bench: PhotoBench
    private let display: GameDisplay = GameDisplay(width: 240, hasColour: true)

    init() throws {
        bench = try PhotoBench()
    }

    private func start(keys: [Service: String] = [:], seed: UInt64 = 1) -> GameViewModel {
        let game = bench.launch(keys: keys, seed: seed).makeGame()
        game.start(on: display)
        wait(0)
        return game
    }

    private func wait(_ milliseconds: Int) {
        bench.scheduler.advance(by: .milliseconds(milliseconds))
    }

    @discardableResult
    private func win(_ game: GameViewModel, rounds: Int = 1) throws -> [Round] {
        try (0..<rounds).map { _ in
            let round = try #require(game.round)
            game.choose(round.oddSlot)
            bench.scheduler.advance(by: GameViewModel.pause)
            return round
        }
    }

    @Test func theClockTakesTenEachTenthUntilTheChoiceAndStopsAtZero() throws {
        let game = start()
        var points = [game.score.points]
        for milliseconds in [99, 1, 400] {
            wait(milliseconds)
            points.append(game.score.points)
        }
        try win(game)
        points.append(game.score.points)
        wait(60_000)
        #expect(points + [game.score.points] == [200, 200, 190, 150, 350, 0])
        #expect(game.score.level == 2 && game.isUnderWay)
    }

    @Test func aWrongChoiceEndsTheGameAndTheBestIsKept() throws {
        let game = start()
        try win(game, rounds: 2)
        wait(1_000)
        game.choose((try #require(game.round).oddSlot + 1) % 4)
        wait(5_000)
        #expect(!game.isUnderWay && game.score.points == 500)

        let worse = start()
        try win(worse)
        #expect(worse.best == PersonalBest(points: 500, level: 3))
        let stored = try JSONDecoder().decode(PersonalBest.self, from: Data(#"{"level":3,"points":500}"#.utf8))
        #expect(start().best == stored)
    }

    @Test func aRoundWaitsForBothPictures() {
        bench.picture = { (200, .seconds($0 == 0 ? 1 : 3)) }
        let game = start()
        wait(2_999)
        #expect(game.round == nil && game.score.points == 0 && bench.pictureCount == 2)
        wait(1)
        #expect(game.round?.photos.count == 2 && game.score.points == 200)
        #expect(bench.pictureCount == 4, "The next round is on its way.")
    }

    @Test func leavingTheTabCancelsTheClockAndTheDownloads() {
        bench.picture = { (200, .seconds($0 < 2 ? 0 : 9)) }
        let container = bench.launch()
        let app = AppViewModel(tab: .game, live: container) { container }
        guard case .game(let game) = app.current.content else { return #expect(Bool(false)) }
        game.start(on: display)
        wait(100)
        let before = bench.cancellations
        app.show(.sources)
        wait(1_000)
        #expect(!game.isUnderWay && game.score.points == 190 && bench.cancellations == before + 2)
    }

    @Test func twentyLevelsCostTwoCallsAndGrowHarder() throws {
        let rounds = try win(start(keys: [.unsplash: "k"]), rounds: 20)
        #expect(bench.calls == Array(repeating: "api.unsplash.com/photos/random", count: 2))
        #expect(rounds.map { $0.alteration == nil } == [true, true] + Array(repeating: false, count: 18))
        #expect(Set(rounds.map(\.oddSlot)) == Set(Round.slots))
        for round in rounds {
            #expect(Round.slots.filter { round[$0].id != round.common.id } == [round.oddSlot])
            #expect(display.tellsApart(round.common.bitmap, round.odd.bitmap))
        }
    }

    @Test func theSameSeedGivesTheSameGame() throws {
        bench.isDown = true
        let games = try [7, 7, 8].map { try win(start(seed: $0), rounds: 3).map { [$0.oddSlot, $0.odd.id] } }
        #expect(games[0] == games[1] && games[0] != games[2])
    }

    @Test func aRefusedPictureIsReplaced() {
        bench.picture = { ($0 == 0 ? 403 : 200, .zero) }
        let game = start()
        #expect(game.round?.photos.count == 2 && game.providerError == nil)
    }

    @Test func aRateLimitIsExplainedAndPicsumTakesOver() {
        bench.isUnsplashSpent = true
        let game = start(keys: [.unsplash: "k"])
        #expect(game.providerError?.kind == .rateLimited(until: bench.scheduler.date + 3600))
        #expect(game.fallbackService == .picsum && game.round?.photos.map(\.provider) == [.picsum, .picsum])
    }

    @Test(arguments: [true, false])
    func withNoPhotosItDrawsItsOwn(isDown: Bool) throws {
        bench.isDown = isDown
        bench.picture = { _ in (403, .zero) }
        let game = start()
        #expect(try win(game, rounds: 3).allSatisfy { $0.photos.isEmpty })
        #expect(game.providerError?.kind == (isDown ? .offline : .serverFault) && bench.pictureCount <= 8)
    }

    @Test func aChangeThatCannotBeSeenIsNotUsed() {
        func plain(_ level: UInt8) -> GameCard {
            let pixels = Array([[UInt8]](repeating: [level, level, level, 255], count: 24).joined())
            return GameCard(Bitmap(size: PixelSize(width: 6, height: 4), pixels: pixels), photo: nil)
        }
        let unseen: [Alteration] = [.mirrored, .cropped(zoom: 2)]
        let tint = Alteration.tinted(.red, strength: 0.3)
        let alterations = [unseen, unseen + [tint]].map {
            Round(plain(20), plain(200), alterations: $0, oddSlot: 0, display: display).map(\.alteration)
        }
        #expect(alterations == [.some(nil), tint])
        #expect(Round(plain(20), plain(30), alterations: unseen, oddSlot: 0, display: display) == nil)
        #expect(
            Alteration.choices(level: 5, hasColour: false, random: RandomSource(SystemRandomNumberGenerator())).count
                == 2)
    }
}
