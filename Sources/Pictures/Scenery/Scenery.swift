/// Landscapes drawn by code. None is symmetrical, so a mirrored copy can be told from its original.
package enum Scenery {
    package enum Subject: String, CaseIterable, Sendable {
        case harbour, mountains, city, forest, dunes, aurora, hills
    }

    /// The same seed gives the same scene at every size of one shape. Consecutive seeds differ in subject.
    package static func draw(seed: UInt64, size: PixelSize) -> Bitmap {
        let (round, index) = seed.quotientAndRemainder(dividingBy: UInt64(Subject.allCases.count))
        return draw(Subject.allCases[Int(index)], seed: round + index, size: size)
    }

    /// Consecutive seeds take the subject's palettes in turn.
    package static func draw(_ subject: Subject, seed: UInt64, size: PixelSize) -> Bitmap {
        let random = SeededRandom(seed: seed)
        let scene = subject.scene
        let palette = scene.palettes[Int(seed % UInt64(scene.palettes.count))]
        let painting = Painting(size: size.nonEmpty, palette: palette, random: random)
        let isMirrored = random.chance(0.5)
        scene.init(painting: painting).paint()
        return isMirrored ? painting.bitmap.mirrored() : painting.bitmap
    }
}

extension Scenery.Subject {
    fileprivate var scene: any Scene.Type {
        switch self {
        case .harbour: Harbour.self
        case .mountains: Mountains.self
        case .city: City.self
        case .forest: Forest.self
        case .dunes: Dunes.self
        case .aurora: Aurora.self
        case .hills: Hills.self
        }
    }
}
