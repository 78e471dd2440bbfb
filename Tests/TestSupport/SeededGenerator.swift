/// The same random numbers on every run.
package struct SeededGenerator: RandomNumberGenerator {
    private var seed: UInt64

    package init(seed: UInt64) {
        self.seed = seed
    }

    package mutating func next() -> UInt64 {
        seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return seed ^ (seed >> 29)
    }

    package mutating func number(in range: ClosedRange<Int>) -> Int {
        Int.random(in: range, using: &self)
    }

    package mutating func pick<Element>(_ choices: [Element]) -> Element {
        choices[number(in: 0...choices.count - 1)]
    }

    package mutating func text(of pieces: [String], count: ClosedRange<Int>) -> String {
        (0..<number(in: count)).map { _ in pick(pieces) }.joined()
    }
}
