import Providers

// The three shells' completions share these extensions.
extension Command {
    /// The options that take a value. The word after one is its value, and not a command or an operand.
    static var optionsWithValues: [String] {
        Set(all.flatMap(\.options).filter { $0.kind != nil }.map(\.name)).sorted()
    }

    /// The options that cannot be given together with this one.
    func rivals(of parameter: Parameter) -> [Parameter] {
        rivalries.filter { $0.contains(parameter) }.joined().filter { $0 != parameter && !$0.isOperand }
    }
}

extension ValueKind {
    var completions: [String] { self == .country ? Catalogue.builtIn.countries.sorted() : words }
}

extension String {
    /// The string quoted as one word for bash, zsh or fish.
    var shellQuoted: String { "'\(replacing("'", with: #"'\''"#))'" }
}
