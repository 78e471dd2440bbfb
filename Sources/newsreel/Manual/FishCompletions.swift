/// Completions for fish.
enum FishCompletions {
    static var text: String {
        let commands = Command.named.map { "-n \(condition(.application)) -a \($0.name) -d \($0.summary.shellQuoted)" }
        let global = Parameter.global.map(arguments)
        let particular = Command.all.flatMap { command in
            command.parameters.map { "-n \(condition(command, offering: $0)) \(arguments(for: $0))" }
        }
        return """
            # fish completions for newsreel, written by `newsreel generate fish`.

            # Whether the words so far, apart from options and their values, match a pattern.
            function __newsreel_follows
                set -l words
                set -l previous ''
                for word in (commandline -opc)[2..]
                    if not string match -q -- '-*' $word
                        and not contains -- $previous \(Command.optionsWithValues.joined(separator: " "))
                        set -a words $word
                    end
                    set previous $word
                end
                string match -qr -- "^$argv[1]\\$" "$words"
            end

            \((["-f"] + commands + global + particular).map { "complete -c newsreel \($0)" }.joined(separator: "\n"))

            """
    }

    /// An option may come after the operand, and the operand comes only once.
    private static func condition(_ command: Command, offering parameter: Parameter? = nil) -> String {
        let pattern = command.name + (parameter?.isOperand == false ? "( .*)?" : "")
        let rivals = parameter.map(command.rivals)?.map { $0.name.dropFirst(2) } ?? []
        let unopposed = rivals.isEmpty ? "" : "; and not __fish_contains_opt \(rivals.joined(separator: " "))"
        return "__newsreel_follows \"\(pattern)\"\(unopposed)".shellQuoted
    }

    private static func arguments(for parameter: Parameter) -> String {
        var arguments: [String] = []
        if !parameter.isOperand { arguments += ["-l", String(parameter.name.dropFirst(2))] }
        if let short = parameter.shortName { arguments += ["-s", String(short.dropFirst())] }
        if let kind = parameter.kind {
            if !parameter.isOperand { arguments.append("-r") }
            arguments.append(kind == .file ? "-F" : "-f")
            if !kind.completions.isEmpty { arguments += ["-a", kind.completions.joined(separator: " ").shellQuoted] }
        }
        return (arguments + ["-d", parameter.summary.shellQuoted]).joined(separator: " ")
    }
}
