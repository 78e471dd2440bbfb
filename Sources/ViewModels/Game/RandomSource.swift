/// The one generator behind all of a game's random choices.
@MainActor
final class RandomSource {
    private var generator: any RandomNumberGenerator

    init(_ generator: any RandomNumberGenerator) {
        self.generator = generator
    }

    func roll() -> UInt64 {
        generator.next()
    }

    func shuffled<Element>(_ elements: some Sequence<Element>) -> [Element] {
        elements.shuffled(using: &generator)
    }
}
