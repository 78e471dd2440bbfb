import Feeds
import Pictures
import Reactive

/// Makes rounds: of photos while they can be had, and otherwise of pictures that it draws.
@MainActor
struct Dealer {
    /// How many refused pictures in a row mean that no more will come.
    private static let attempts: Int = 4

    let deck: Deck
    let random: RandomSource
    let pictures: PictureLoader
    let worker: any Worker
    let display: GameDisplay

    /// Emits when both of the round's pictures have arrived. Cancelling stops their downloads.
    func dealRound(level: Int) -> AnyPublisher<Round, Never> {
        deck.replenish()
            .flatMap { makeRound(level: level, from: dealCard().zip(dealCard())) }
            .flatMap { $0.map { Just($0).eraseToAnyPublisher() } ?? dealDrawnRound(level: level) }
    }

    /// Deals a round of drawn pictures, which asks nothing of the network.
    func dealDrawnRound(level: Int) -> AnyPublisher<Round, Never> {
        makeRound(level: level, from: dealDrawnCard().zip(dealDrawnCard()))
            .flatMap { $0.map { Just($0).eraseToAnyPublisher() } ?? dealDrawnRound(level: level) }
    }

    /// Makes a round of two pictures, or emits nil if they look the same.
    private func makeRound(
        level: Int, from pair: AnyPublisher<(GameCard, GameCard), Never>
    ) -> AnyPublisher<Round?, Never> {
        let alterations = Alteration.choices(level: level, hasColour: display.hasColour, random: random)
        let oddSlot = random.shuffled(Round.slots)[0]
        return pair.flatMap { [display] first, second in
            worker.value { Round(first, second, alterations: alterations, oddSlot: oddSlot, display: display) }
        }
    }

    private func dealCard(attemptsLeft: Int = attempts) -> AnyPublisher<GameCard, Never> {
        guard let photo = deck.next() else { return dealDrawnCard() }
        let size = display.size
        return pictures.bitmap(
            for: PictureRequest(address: size.width > 480 ? photo.picture : photo.thumbnail, size: size)
        )
        .flatMap { bitmap in worker.value { GameCard(bitmap.scaled(toFill: size), photo: photo) } }
        .catch { error in
            let service = photo.provider.service
            switch error {
            case .unreachable:
                deck.close(because: ServiceError(.offline, service: service, message: error.message))
            case .refused(status: 429):
                deck.close(because: ServiceError(.rateLimited(until: nil), service: service))
            case _ where attemptsLeft <= 1:
                deck.close(because: ServiceError(.serverFault, service: service, message: error.message))
            default:
                break
            }
            return dealCard(attemptsLeft: attemptsLeft - 1)
        }
    }

    private func dealDrawnCard() -> AnyPublisher<GameCard, Never> {
        worker.value { [seed = random.roll(), size = display.size] in
            GameCard(Scenery.draw(seed: seed, size: size), photo: nil)
        }
    }
}
