/// Completions for bash, which need nothing from the bash-completion package.
enum BashCompletions {
    static var text: String {
        let takers = Command.optionsWithValues.joined(separator: "|")
        return """
            # bash completions for newsreel, written by `newsreel generate bash`.
            _newsreel() {
                local current=${COMP_WORDS[COMP_CWORD]} command= option= operands=0 words= word index

                # bash makes three words of --tab=news.
                for ((index = 1; index < COMP_CWORD; index++)); do
                    word=${COMP_WORDS[index]}
                    if [[ $option ]]; then
                        [[ $word == = ]] || option=
                        continue
                    fi
                    case $word in
                    \(takers)) option=$word ;;
                    -?*) ;;
                    *) if [[ $command ]]; then operands=$((operands + 1)); else command=$word; fi ;;
                    esac
                done
                [[ $option && $current == = ]] && current=

                local wanted=operand$operands
                [[ $current == -* ]] && wanted=option
                case $command:${option:-$wanted} in
            \(Command.all.flatMap(cases).map { "    \($0) ;;" }.joined(separator: "\n"))
                esac
                mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
            }
            complete -F _newsreel newsreel

            """
    }

    private static func cases(of command: Command) -> [String] {
        let commands = command.name.isEmpty ? [":operand0) \(offer(Command.named.map(\.name)))"] : []
        let operands = command.operands.enumerated().map { ("operand\($0)", $1) }
        let values = (operands + command.options.map { ($0.name, $0) }).compactMap { place, parameter in
            parameter.kind.flatMap(action).map { "\(command.name):\(place)) \($0)" }
        }
        return commands + ["\(command.name):option) \(offer(command.options.map(\.name)))"] + values
    }

    private static func action(for kind: ValueKind) -> String? {
        if kind == .file { return "compopt -o default 2>/dev/null" }
        return kind.completions.isEmpty ? nil : offer(kind.completions)
    }

    private static func offer(_ words: [String]) -> String {
        "words=\(words.joined(separator: " ").shellQuoted)"
    }
}
