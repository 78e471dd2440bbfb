extension Color {
    /// The contrast that a role should have with what is behind it.
    var contrast: ClosedRange<Double> {
        switch self {
        case .rule: 1.8...4
        case .inactiveSelection: 1.25...2
        default: 4.5...21
        }
    }

    /// The role whose colour this one has, unless it is given its own.
    var parent: Color? {
        self == .link || self == .selection ? .accent : nil
    }

    /// The colours of the terminal's palette that suit a role, best first. The first that has the contrast is used.
    ///
    /// Each list has shades for dark grounds and for light ones, then one that can be read on both black and white, and
    /// then what is left with 16 colours or 8.
    var terminalChoices: [UInt8] {
        switch self {
        case .background, .link, .selection: []
        case .text, .inactiveSelectionText: [254, 234, 7, 0]
        case .selectionText: [16, 231, 0, 15, 7]
        case .dim: [245, 247, 250, 242, 240, 243]
        case .accent: [6, 4, 63]
        case .match, .warning: [3, 130, 94, 131, 5]
        case .failure: [203, 210, 1, 124, 131, 9, 13, 3]
        case .success: [2, 28, 22, 29]
        case .rule: [240, 242, 248, 246]
        case .inactiveSelection: [237, 239, 253, 251]
        case .red: [210, 160, 124, 131, 9, 1, 13, 5]
        case .orange: [215, 130, 94, 131, 3, 1]
        case .yellow: [186, 94, 58, 3]
        case .green: [114, 28, 22, 29, 2]
        case .cyan: [116, 24, 29, 6, 4]
        case .blue: [111, 26, 25, 63, 12, 4, 6]
        case .purple: [141, 183, 91, 98, 13, 5]
        case .magenta: [218, 125, 163, 13, 5]
        }
    }
}
