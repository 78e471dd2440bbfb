import Feeds
import Providers
import Reactive

/// The photos that are waiting to be played. They are fetched a batch at a time, and outlast a game.
@MainActor
final class Deck {
    /// The fewest photos to have in stock: two for a round, and two to replace any that are refused.
    private static let reserve: Int = 4

    /// Why the photos are not from the first provider, or why there are none.
    private(set) var providerError: ServiceError?
    private let allProviders: [any PhotoProvider]
    private let random: RandomSource
    private var providers: [any PhotoProvider]
    private var stock: [Photo] = []

    /// Each provider stands in for the one before it.
    init(providers: [any PhotoProvider], random: RandomSource) {
        allProviders = providers
        self.providers = providers
        self.random = random
    }

    /// The service whose photos are being dealt.
    var service: Service? { providers.first?.service }

    /// Gives every provider another chance.
    func reopen() {
        providers = allProviders
        providerError = nil
    }

    /// Gives up on photos until the next game.
    func close(because reason: ServiceError) {
        providers = []
        providerError = reason
    }

    /// Takes the next photo, or returns nil when there are no photos to be had.
    func next() -> Photo? {
        providers.isEmpty ? nil : stock.popLast()
    }

    /// Emits once there are photos for a round, or no provider is left to ask.
    func replenish() -> AnyPublisher<Void, Never> {
        guard stock.count < Self.reserve, let provider = providers.first else { return Just(()).eraseToAnyPublisher() }
        return provider.randomPhotos(seed: random.roll()).first().results().flatMap { [self] result in
            switch result {
            case .success(let answer) where answer.value.count >= 2:
                stock = (random.shuffled(answer.value) + stock).distinct(by: \.id)
                return Just(()).eraseToAnyPublisher()
            case .success:
                return skipProvider(after: ServiceError(.unreadableAnswer, service: provider.service))
            case .failure(let error):
                return skipProvider(after: error)
            }
        }
    }

    private func skipProvider(after error: ServiceError) -> AnyPublisher<Void, Never> {
        providerError = providerError ?? error
        providers = Array(providers.dropFirst())
        return replenish()
    }
}
