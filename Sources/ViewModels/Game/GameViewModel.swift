import Feeds
import Providers
import Reactive

/// Find or Lose: pick the picture that differs from the other three, before the clock has taken the points.
@MainActor
package final class GameViewModel: ObservableObject, TabViewModel {
    package enum Phase {
        case idle
        /// The game is waiting for a round's pictures. The clock is not running.
        case dealing
        case playing(Round)
        /// The game pauses for a moment on the right answer.
        case found(Round)
        case lost(Round)
    }

    static let pause: Duration = .milliseconds(700)

    @Published package private(set) var phase: Phase = .idle
    @Published package private(set) var score: Score = Score()
    @Published package private(set) var best: PersonalBest = PersonalBest()
    /// The slot that Enter would choose, and afterwards the one that was chosen.
    @Published package private(set) var cursor: Int = 0
    /// A round to look at before the game starts.
    @Published package private(set) var example: Round?
    package private(set) var bestBeforeGame: PersonalBest = PersonalBest()

    private let pictures: PictureLoader
    private let bestScore: BestScoreStore
    private let worker: any Worker
    private let scheduler: any Scheduler
    private let random: RandomSource
    private let deck: Deck
    private var display: GameDisplay = GameDisplay(width: 360, hasColour: true)
    private var nextRound: Round?
    private var dealing: AnyCancellable?
    private var clock: AnyCancellable?

    /// Each provider stands in for the one before it.
    init(
        providers: [any PhotoProvider], pictures: PictureLoader, bestScore: BestScoreStore,
        randomness: any RandomNumberGenerator, worker: any Worker, scheduler: any Scheduler
    ) {
        self.pictures = pictures
        self.bestScore = bestScore
        self.worker = worker
        self.scheduler = scheduler
        random = RandomSource(randomness)
        deck = Deck(providers: providers, random: random)

        bestScore.readBest().replaceError(with: PersonalBest())
            .compactMap { [weak self] stored in self?.best.merging(stored) }
            .assign(to: &$best)
        dealer.dealDrawnRound(level: 3).map(Optional.some).assign(to: &$example)
    }

    /// Why the pictures are not from where they should be.
    package var providerError: ServiceError? { deck.providerError }

    /// The service that has taken over from a failed provider, or nil when the pictures are drawn.
    package var fallbackService: Service? { deck.service }

    /// The round on the board.
    package var round: Round? {
        switch phase {
        case .idle, .dealing: nil
        case .playing(let round), .found(let round), .lost(let round): round
        }
    }

    /// The services whose photos are on the board.
    package var credits: [Service] { round?.photos.credits ?? [] }

    package var isUnderWay: Bool {
        switch phase {
        case .idle, .lost: false
        case .dealing, .playing, .found: true
        }
    }

    package func start(on display: GameDisplay) {
        stop()
        self.display = display
        bestBeforeGame = best
        score = Score()
        cursor = 0
        phase = .dealing
        deck.reopen()
        pictures.retryFailures()
        deal(level: score.level)
    }

    /// Cancels the clock and the downloads.
    package func stop() {
        end(in: .idle)
    }

    func disappear() {
        stop()
    }

    package func point(at slot: Int) {
        if isUnderWay, Round.slots.contains(slot) { cursor = slot }
    }

    package func choose(_ slot: Int) {
        guard case .playing(let round) = phase, Round.slots.contains(slot) else { return }
        cursor = slot
        if slot == round.oddSlot {
            score.advance()
            phase = .found(round)
            clock = Just(()).delay(for: Self.pause, scheduler: scheduler).sink { [unowned self] in
                phase = .dealing
                beginRoundIfDue()
            }
        } else {
            end(in: .lost(round))
        }
        recordBest()
    }

    private var dealer: Dealer {
        Dealer(deck: deck, random: random, pictures: pictures, worker: worker, display: display)
    }

    private func deal(level: Int) {
        dealing = dealer.dealRound(level: level).receive(on: scheduler).sink { [unowned self] round in
            nextRound = round
            beginRoundIfDue()
        }
    }

    private func beginRoundIfDue() {
        guard case .dealing = phase, let round = nextRound else { return }
        nextRound = nil
        score.beginRound()
        phase = .playing(round)
        clock = scheduler.timer(every: Score.tickInterval).autoconnect().sink { [unowned self] _ in
            score.tick()
            // With nothing left to take, there is no reason to wake.
            if score.points == 0 { clock = nil }
        }
        deal(level: score.level + 1)
    }

    private func end(in phase: Phase) {
        clock = nil
        dealing = nil
        nextRound = nil
        self.phase = phase
    }

    private func recordBest() {
        let improved = best.merging(PersonalBest(points: score.points, level: score.level))
        guard improved != best else { return }
        best = improved
        bestScore.record(improved)
    }
}
