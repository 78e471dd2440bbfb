/// A colour by its role. The theme and the terminal decide how it looks, so no view names a shade.
package enum Color: Hashable, CaseIterable, Sendable, BitwiseCopyable {
    /// Ordinary text. As a style's background, it leaves the ground as it is.
    case text
    case background
    case dim, accent, link, match, failure, warning, success
    /// Lines that only divide or measure, and so may be fainter than any text.
    case rule
    case selection, selectionText, inactiveSelection, inactiveSelectionText
    /// The hues that tell sources, depths and temperatures apart.
    case red, orange, yellow, green, cyan, blue, purple, magenta

    /// The role's name in the settings, such as `selection_text`.
    package var name: String {
        String(describing: self).map { $0.isUppercase ? "_\($0.lowercased())" : String($0) }.joined()
    }
}
