import Feeds

/// Where the user is and what they read, as ISO codes in lower case.
package struct Region: Hashable, Sendable {
    package var country: String
    package var language: String

    package init(country: String, language: String) {
        self.country = country.trimmed.lowercased()
        self.language = language.trimmed.lowercased()
    }
}
