import Pictures
import Testing

struct SceneryTests {
    private let size: PixelSize = PixelSize(width: 48, height: 32)

    @Test func aSeedRepeatsAndNoTwoAreAlike() {
        let pictures = (0..<28).map { Scenery.draw(seed: $0, size: size) }
        #expect(Scenery.draw(seed: 5, size: size) == pictures[5])
        #expect(Set(pictures).count == pictures.count)
    }

    @Test func everySceneIsLopsided() {
        for seed: UInt64 in 0..<42 {
            let picture = Scenery.draw(seed: seed, size: size)
            #expect(difference(picture, picture.mirrored()) > 8, "seed \(seed)")
        }
    }

    @Test(arguments: Scenery.Subject.allCases)
    func aSceneIsTheSameAtAnyScale(subject: Scenery.Subject) {
        let large = Scenery.draw(subject, seed: .max, size: PixelSize(width: 192, height: 128))
        #expect(difference(large.scaled(toFit: size), Scenery.draw(subject, seed: .max, size: size)) < 4)
    }

    @Test(arguments: [(1, 1), (0, 0), (40, 2), (2, 200)])
    func anyShapeCanBeDrawn(width: Int, height: Int) {
        for subject in Scenery.Subject.allCases {
            let picture = Scenery.draw(subject, seed: 1, size: PixelSize(width: width, height: height))
            #expect(picture.size == PixelSize(width: max(width, 1), height: max(height, 1)))
        }
    }

    /// The mean difference in a colour channel.
    private func difference(_ first: Bitmap, _ second: Bitmap) -> Int {
        zip(first.pixels, second.pixels).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) } / (first.pixels.count / 4 * 3)
    }
}
