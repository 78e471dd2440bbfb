/// How text is coloured and emphasised.
struct Style: Hashable {
    struct Attributes: OptionSet, Hashable {
        let rawValue: UInt8

        static let bold: Attributes = Attributes(rawValue: 1 << 0)
        static let dim: Attributes = Attributes(rawValue: 1 << 1)
        static let italic: Attributes = Attributes(rawValue: 1 << 2)
        static let underline: Attributes = Attributes(rawValue: 1 << 3)
        static let reverse: Attributes = Attributes(rawValue: 1 << 4)
        /// Marks what a search has found. It draws nothing itself, so a theme is free to choose how a match looks.
        static let match: Attributes = Attributes(rawValue: 1 << 5)
    }

    static let plain: Style = Style()

    var foreground: Color = .text
    var background: Color = .text
    var attributes: Attributes = []

    /// The attributes of both styles, and the other's colours wherever it sets them.
    func adding(_ other: Style) -> Style {
        Style(
            foreground: other.foreground == .text ? foreground : other.foreground,
            background: other.background == .text ? background : other.background,
            attributes: attributes.union(other.attributes)
        )
    }
}
