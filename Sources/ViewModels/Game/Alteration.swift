import Pictures

/// A change that makes the odd picture out of the same photo as the other three.
package enum Alteration: Hashable, Sendable {
    package enum Tint: CaseIterable, Sendable {
        case red, green, blue, violet, amber
    }

    case mirrored
    case tinted(Tint, strength: Double)
    case cropped(zoom: Double)

    /// From this level on, the player is not told what to look for.
    package static let firstSecretLevel: Int = 9

    /// The alterations that a level may use, the preferred one first. The first levels have none, and use another
    /// photo.
    @MainActor
    static func choices(level: Int, hasColour: Bool, random: RandomSource) -> [Alteration] {
        // The changes shrink until level 20, to the least that character cells still show.
        let ease = 1 - Double(min(max(level, 5), 20) - 5) / 15
        let tint = Alteration.tinted(random.shuffled(Tint.allCases)[0], strength: 0.22 + 0.18 * ease)
        let crop = Alteration.cropped(zoom: 1.2 + 0.45 * ease)
        let choices: [Alteration] =
            switch level {
            case ...2: []
            case 3...4: [.mirrored, tint, crop]
            case 5...6: [tint, crop, .mirrored]
            case 7..<firstSecretLevel: [crop, tint, .mirrored]
            default: random.shuffled([.mirrored, tint, crop])
            }
        return choices.filter { hasColour || $0 != tint }
    }

    func applied(to bitmap: Bitmap) -> Bitmap {
        switch self {
        case .mirrored:
            return bitmap.mirrored()
        case .cropped(let zoom):
            return bitmap.zoomed(by: zoom)
        case .tinted(let tint, let strength):
            let (red, green, blue): (UInt8, UInt8, UInt8) =
                switch tint {
                case .red: (255, 0, 30)
                case .green: (0, 255, 60)
                case .blue: (0, 70, 255)
                case .violet: (220, 0, 255)
                case .amber: (255, 170, 0)
                }
            return bitmap.tinted(red: red, green: green, blue: blue, strength: strength)
        }
    }
}
