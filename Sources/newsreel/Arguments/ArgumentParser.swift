/// Checks a command line against the table of commands. Options may come before or after the command's name.
struct ArgumentParser {
    enum Request {
        case help(Command)
        case version
        case run(Invocation)
    }

    func parse(_ arguments: [String]) throws(Failure) -> Request {
        let scanned = ScannedArguments(arguments, known: Command.all.flatMap(\.options))
        if scanned.words.first == "help" {
            return .help(try command(named: scanned.words.dropFirst().first))
        }
        if scanned.has(.help) {
            return .help(Command.named.first { $0.name == scanned.words.first } ?? .application)
        }
        if scanned.has(.version) { return .version }

        let command = try command(named: scanned.words.first, after: scanned.options, before: scanned.words.dropFirst())
        var values: [Parameter: [String]] = [:]
        for option in scanned.options {
            let parameter = try parameter(named: option.name, of: command)
            values[parameter, default: []].append(try value(option.value, for: parameter, of: command))
        }
        var operands = command.operands
        for word in scanned.words.dropFirst() {
            guard let operand = operands.first else { throw unexpected(word, for: command) }
            values[operand, default: []].append(try value(word, for: operand, of: command))
            if !operand.isRepeatable { operands.removeFirst() }
        }

        for rivals in command.rivalries.map({ $0.filter { values[$0] != nil } }) where rivals.count > 1 {
            throw .usage("Give only one of \(rivals.map(\.name).alternatives).", of: command)
        }
        return .run(Invocation(command: command, arguments: values))
    }

    private func command(
        named name: String?, after options: [ScannedArguments.Option] = [], before later: ArraySlice<String> = []
    ) throws(Failure) -> Command {
        guard let name else { return .application }
        if let command = Command.named.first(where: { $0.name == name }) { return command }

        // In `--tabb news` the mistake is the option, which left its value looking like a command.
        let known = Command.all.flatMap(\.options)
        if let stray = options.first(where: { option in !known.contains { $0.isOption(named: option.name) } }) {
            let meant = Command.named.first { later.contains($0.name) }
            throw unknownOption(stray.name, for: meant ?? .application)
        }
        let names = Command.named.map(\.name)
        let advice = Suggestion.nearest(to: name, among: names).map { "Did you mean \($0)?" }
        throw .usage("There is no command \"\(name)\". \(advice ?? "Try \(names.alternatives).")", of: .application)
    }

    private func parameter(named name: String, of command: Command) throws(Failure) -> Parameter {
        if let parameter = command.options.first(where: { $0.isOption(named: name) }) { return parameter }

        let owners = Command.all.filter { $0.options.contains { $0.isOption(named: name) } }
        guard !owners.isEmpty else { throw unknownOption(name, for: command) }
        let names = owners.map { $0.name.isEmpty ? "the application" : $0.name }
        throw .usage("\(name) goes only with \(names.alternatives).", of: command)
    }

    private func value(_ typed: String?, for parameter: Parameter, of command: Command) throws(Failure) -> String {
        guard let kind = parameter.kind else {
            guard typed == nil else { throw .usage("\(parameter.name) takes no value.", of: command) }
            return ""
        }
        if parameter.isClearable, typed?.isEmpty == true { return "" }
        guard let value = typed.flatMap(kind.accept) else {
            throw .usage(kind.complaint(about: typed ?? "", for: parameter.name), of: command)
        }
        return value
    }

    /// Suggests only an option that the command takes.
    private func unknownOption(_ name: String, for command: Command) -> Failure {
        let meant = Suggestion.nearest(to: name.bareName, among: command.options.map { String($0.name.dropFirst(2)) })
        return .usage("There is no option \(name)." + (meant.map { " Did you mean --\($0)?" } ?? ""), of: command)
    }

    private func unexpected(_ word: String, for command: Command) -> Failure {
        let taker = command.options.first { option in
            guard let kind = option.kind, !kind.words.isEmpty else { return false }
            return kind.accept(word) != nil
        }
        let advice = taker.map { "Did you mean \($0.name) \(word)?" } ?? "Put quotes round text that has spaces in it."
        return .usage("\"\(word)\" was not expected. \(advice)", of: command)
    }
}
