/// The colours that the settings ask for. `Palette` fits them to a terminal.
package struct Theme: Equatable, Sendable {
    package let name: String
    /// The user's own choices, which are shown as they are, whether or not they can be read.
    package var overrides: [Color: Ink] = [:]
    /// A role that has no colour here takes one from the terminal's palette.
    let colors: [Color: RGB]

    /// Whether the theme hides the terminal's background, which then makes no difference.
    var hasBackground: Bool { overrides[.background] != nil || colors[.background] != nil }

    package static func named(_ name: String) -> Theme? {
        all.first { $0.name == name }
    }
}
