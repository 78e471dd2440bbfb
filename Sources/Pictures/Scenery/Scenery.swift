/// Landscapes drawn by code. None is symmetrical, so a mirrored copy can be told from its original.
package enum Scenery {
    package enum Subject: String, CaseIterable, Sendable {
        case harbour, mountains, city, forest, dunes, aurora, hills
    }

    /// The same seed gives the same scene at every size of one shape. Consecutive seeds differ in subject.
    package static func draw(seed: UInt64, size: PixelSize) -> Bitmap {
        let subjects = Subject.allCases
        return draw(subjects[Int(seed % UInt64(subjects.count))], seed: seed, size: size)
    }

    package static func draw(_ subject: Subject, seed: UInt64, size: PixelSize) -> Bitmap {
        let dice = Dice(seed: seed)
        let scene = subject.scene
        let painting = Painting(size: size.nonEmpty, palette: dice.pick(from: scene.palettes), dice: dice)
        let isMirrored = dice.chance(0.5)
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
