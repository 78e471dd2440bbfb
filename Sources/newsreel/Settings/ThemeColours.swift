import TUI

/// The `[theme]` section of the settings file, as it is read line by line.
struct ThemeColours {
    static let sectionName: String = "theme"
    /// The value that leaves a role to the theme.
    static let automatic: String = "auto"
    /// The accent is a setting, which may stand in any section.
    static let roles: [Color] = Color.allCases.filter { $0 != .accent }

    private(set) var inks: [Color: Ink] = [:]
    private var lineNumbers: [Color: Int] = [:]

    /// Letter case and the marks between words make no difference.
    static func role(named typed: String) -> Color? {
        roles.first { $0.name.bareName == typed.bareName }
    }

    static func role(nearest typed: String) -> Color? {
        Suggestion.nearest(to: typed.bareName, among: roles.map(\.name.bareName)).flatMap(role(named:))
    }

    /// Returns what is wrong with the line, if anything. An empty value is wrong, as `#fff` is read as a comment.
    mutating func set(_ role: Color, to typed: String, at number: Int) -> String? {
        let ink = Self.ink(named: typed)
        guard ink != nil || typed.lowercased() == Self.automatic else {
            return ValueKind.colour.complaint(about: typed, for: role.name)
        }
        if let earlier = lineNumbers[role], inks[role] != ink {
            return "\(role.name) has another value on line \(earlier). Keep one of them."
        }
        inks[role] = ink
        lineNumbers[role] = number
        return nil
    }

    private static func ink(named word: String) -> Ink? {
        guard ColourNames.isHexadecimal(word) else { return ColourNames.index(of: word).map(Ink.indexed) }
        return UInt32(word.dropFirst(), radix: 16).map { .exact(RGB($0)) }
    }
}
