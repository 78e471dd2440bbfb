import FoundationEssentials

/// A file's path as a person types it, or as a terminal does when the file is dropped on it: perhaps in quotes, with
/// backslashes before its spaces, or as a `file:` address.
package struct TypedPath: Sendable {
    private static let beginnings: [String] = ["/", "~", "./", "../"]

    /// The path, with any `~` still in it.
    package let text: String

    /// Whether the text can only be a path. A bare name may as well be a site's, and `//` begins an address.
    package var isUnmistakable: Bool {
        Self.beginnings.contains(where: text.hasPrefix) && !text.hasPrefix("//")
    }

    /// Fails for an address with a scheme other than `file:`.
    package init?(_ typed: String) {
        // Spaces that nothing protects, or a lone apostrophe, show that the path was typed just as it is.
        let words = CommandWords(typed)?.commands.first ?? []
        let unquoted = words.count == 1 ? words[0] : typed
        if unquoted.lowercased().hasPrefix("file://"), let url = URL(string: unquoted) {
            text = url.path
        } else {
            text = unquoted
        }
        guard isUnmistakable || !text.contains("://") else { return nil }
    }

    package init(verbatim text: String) {
        self.text = text
    }
}
