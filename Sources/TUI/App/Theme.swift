import Feeds

// These styles are the whole palette: one accent, dim metadata, and red for failure alone.
extension Style {
    static let bold: Style = Style(attributes: .bold)
    static let dim: Style = Style(attributes: .dim)
    static let italic: Style = Style(attributes: .italic)
    static let reversed: Style = Style(attributes: .reverse)

    static let match: Style = Style(attributes: [.match, .reverse])
    static let accent: Style = Style(foreground: .accent)
    static let strongAccent: Style = accent.adding(.bold)
    static let link: Style = accent.adding(Style(attributes: .underline))
    static let failure: Style = Style(foreground: .red)

    /// A colour that is always the same for one name.
    static func hue(of name: String) -> Style {
        let hues: [Color] = [.green, .yellow, .magenta, .cyan]
        return Style(foreground: hues[Int(StableHash(Array(name.utf8)).value % UInt64(hues.count))])
    }
}
