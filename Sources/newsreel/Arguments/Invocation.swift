/// A command with its arguments, all of them checked.
struct Invocation: Sendable {
    let command: Command
    /// The values of each parameter that was given, in order. A flag's value is empty.
    let arguments: [Parameter: [String]]

    /// The last value of each, which is the one that counts unless it is repeatable.
    var values: [Parameter: String] { arguments.compactMapValues(\.last) }

    /// The parameter's value in its standard spelling, if it was given.
    subscript(parameter: Parameter) -> String? { arguments[parameter]?.last }

    func has(_ parameter: Parameter) -> Bool { arguments[parameter] != nil }
}
