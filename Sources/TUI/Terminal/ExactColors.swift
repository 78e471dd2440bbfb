/// Gives a theme its exact colours on a terminal that has true colour, but whose description lists only 256.
///
/// ncurses can then ask for colours by number alone, so the numbers that stand in for the theme's are redefined while
/// the program has the screen. A terminal that ignores this shows the nearest colours, as it would have anyway.
struct ExactColors {
    private var colors: [UInt8: RGB] = [:]

    /// Redefines nothing.
    init() {}

    init(theme: Theme, environment: [String: String]) {
        // GNU screen inherits COLORTERM, but not the ability.
        guard ["truecolor", "24bit"].contains(environment["COLORTERM"]), environment["STY"] == nil else { return }
        let nearest = Palette(theme: theme, depth: .indexed, ground: nil).inks
        let wanted = Palette(theme: theme, depth: .trueColor, ground: nil).inks
        for role in Color.allCases {
            guard case .indexed(let index)? = nearest[role], case .exact(let color)? = wanted[role] else { continue }
            if colors[index] == nil, !wanted.values.contains(.indexed(index)) { colors[index] = color }
        }
    }

    var isEmpty: Bool { colors.isEmpty }

    var defining: String {
        colors.sorted { $0.key < $1.key }.map { TerminalCommand.define(color: $0.key, as: $0.value) }.joined()
    }

    var restoring: String {
        isEmpty ? "" : TerminalCommand.restore(colors: colors.keys.sorted())
    }
}
