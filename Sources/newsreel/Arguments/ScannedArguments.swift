/// A command line sorted into options and plain words, before it is known which command they are for.
struct ScannedArguments {
    struct Option {
        var name: String
        var value: String?
    }

    private(set) var options: [Option] = []
    private(set) var words: [String] = []

    /// `known` tells which options take the argument after them as their value.
    init(_ arguments: [String], known: [Parameter]) {
        func find(_ name: String) -> Parameter? { known.first { $0.isOption(named: name) } }

        var remaining = arguments[...]
        while let argument = remaining.popFirst() {
            if argument == "--" {
                words += remaining
                return
            }
            guard argument.hasPrefix("-"), argument != "-" else {
                words.append(argument)
                continue
            }
            var option = Self.split(argument)
            // In `--search --json` the text was forgotten, but in `--search -word` it was not.
            let nextIsValue = remaining.first.map { $0 != "--" && find(Self.split($0).name) == nil } ?? false
            if option.value == nil, find(option.name)?.kind != nil, nextIsValue {
                option.value = remaining.popFirst()
            }
            options.append(option)
        }
    }

    func has(_ flag: Parameter) -> Bool {
        options.contains { flag.isOption(named: $0.name) }
    }

    private static func split(_ argument: String) -> Option {
        let scalars = argument.unicodeScalars
        guard let equals = scalars.firstIndex(of: "=") else { return Option(name: argument) }
        return Option(name: String(scalars[..<equals]), value: String(scalars[equals...].dropFirst()))
    }
}
