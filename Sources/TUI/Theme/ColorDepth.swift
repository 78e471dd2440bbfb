/// Which colours a terminal can show.
enum ColorDepth: CaseIterable, Comparable {
    case none, eight, sixteen, indexed, trueColor

    /// `count` is terminfo's number of colours, or zero when colour is switched off.
    init(count: Int) {
        self =
            switch count {
            case ..<8: .none
            case ..<16: .eight
            case ..<256: .sixteen
            case 256: .indexed
            default: .trueColor
            }
    }

    func has(_ ink: Ink) -> Bool {
        switch ink {
        case .exact: self == .trueColor
        case .indexed(let index): self >= .indexed || indices.contains(Int(index))
        }
    }

    /// The ink itself if the terminal has it, or else the nearest one that will do.
    func nearest(to ink: Ink, where isFit: (Ink) -> Bool = { _ in true }) -> Ink? {
        if has(ink), isFit(ink) { return ink }
        if self == .eight, case .indexed(let index) = ink, (8..<16).contains(index) { return .indexed(index - 8) }
        let wanted = ink.rgb
        var best: (ink: Ink, distance: Int)?
        for index in indices {
            let candidate = Ink.indexed(UInt8(index))
            let distance = candidate.rgb.distance(to: wanted)
            if distance < best?.distance ?? .max, isFit(candidate) { best = (candidate, distance) }
        }
        return best?.ink
    }

    /// The colours that may stand in for another. The first 16 are the user's to change, so they are the last resort.
    private var indices: Range<Int> {
        switch self {
        case .none: 0..<0
        case .eight: 0..<8
        case .sixteen: 0..<16
        case .indexed, .trueColor: 16..<256
        }
    }
}
