/// A command with its arguments, all of them checked.
struct Invocation: Sendable {
    let command: Command
    /// The value of each parameter that was given. A flag's value is empty.
    let values: [Parameter: String]

    /// The parameter's value in its standard spelling, if it was given.
    subscript(parameter: Parameter) -> String? { values[parameter] }

    func has(_ parameter: Parameter) -> Bool { values[parameter] != nil }
}
