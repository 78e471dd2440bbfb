import Feeds

// Views choose among these styles by meaning. `Palette` turns them into colours.
extension Style {
    static let bold: Style = Style(attributes: .bold)
    static let dim: Style = Style(attributes: .dim)
    static let italic: Style = Style(attributes: .italic)
    static let reversed: Style = Style(attributes: .reverse)

    static let match: Style = Style(foreground: .match, attributes: [.match, .reverse])
    static let accent: Style = Style(foreground: .accent)
    static let strongAccent: Style = accent.adding(.bold)
    static let link: Style = Style(foreground: .link, attributes: .underline)
    static let failure: Style = Style(foreground: .failure)
    static let warning: Style = Style(foreground: .warning)
    static let success: Style = Style(foreground: .success, attributes: .bold)
    static let rule: Style = Style(foreground: .rule)
    static let rain: Style = Style(foreground: .blue)

    /// Neighbours differ clearly, and red is left out because it would look like a failure.
    private static let hues: [Color] = [.blue, .green, .magenta, .yellow, .cyan, .orange, .purple]
    /// Each hue with the temperature in Celsius below which it is used.
    private static let temperatures: [(below: Double, hue: Color)] = [
        (-5, .purple), (3, .blue), (9, .cyan), (15, .green), (21, .yellow), (28, .orange),
    ]

    static func headline(isRead: Bool) -> Style { isRead ? .dim : .bold }

    /// A colour that is always the same for one name.
    static func hue(of name: String) -> Style {
        Style(foreground: hues[Int(StableHash(Array(name.utf8)).value % UInt64(hues.count))])
    }

    /// The colour of one level of a thread.
    static func hue(atDepth depth: Int) -> Style {
        Style(foreground: hues[max(0, depth) % hues.count])
    }

    static func temperature(_ celsius: Double) -> Style {
        Style(foreground: temperatures.first { celsius < $0.below }?.hue ?? .red)
    }
}
