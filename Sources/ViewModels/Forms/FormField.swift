/// One row of a form. Its value is kept apart, by `FormViewModel`.
package struct FormField: Identifiable, Equatable {
    package struct ID: Hashable, Sendable {
        package let label: String
        /// Which it is of several fields with one label.
        let index: Int

        init(_ label: String, _ index: Int = 0) {
            self.label = label
            self.index = index
        }
    }

    package enum Kind: Equatable {
        case text(placeholder: String)
        /// Text that is never shown.
        case secret(placeholder: String)
        /// One of a few words.
        case choice([String])
    }

    package let id: ID
    package let kind: Kind
    /// What the form says while the field has the focus.
    package let help: String
    /// Values that can be picked in place of typing them.
    var suggestions: [String] = []

    /// The words to choose from, which a field for text has none of.
    package var options: [String] {
        if case .choice(let options) = kind { options } else { [] }
    }
}
