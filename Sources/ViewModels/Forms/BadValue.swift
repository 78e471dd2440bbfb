/// Why something that was typed cannot be used. Whoever reports it names the field or the option.
package struct BadValue: Error, Equatable {
    /// The cause and the remedy, which never repeat a secret.
    package let message: String

    init(_ message: String) {
        self.message = message
    }
}
