import Feeds
import Library
import Search

/// Reads a `[rule NAME]` section.
struct RuleReader {
    private static let plainActions: [String: Rule.Action] = [
        "hide": .hide, "highlight": .highlight, "read": .read, "save": .save,
    ]

    let section: NamedSection
    /// The sections among which a rule's commands are found.
    let others: [NamedSection]

    func rule() throws(LineMistake) -> Rule {
        let query = try query()
        let (list, line) = try section.required(.do)
        var actions: [Rule.Action] = []
        for phrase in list.split(separator: ",").map(\.trimmed) where !phrase.isEmpty {
            actions.append(try action(in: phrase, at: line))
        }
        guard !actions.isEmpty else { throw Self.unknownAction("", at: line) }
        return Rule(name: section.name, query: query, actions: actions.distinct(by: \.self))
    }

    private func query() throws(LineMistake) -> Query {
        let (text, line) = try section.required(.when)
        let query = Query(text)
        if case .badValue(let field, _) = query.mistake {
            // The value is left out, because no message quotes the file.
            throw LineMistake(line: line, message: QueryMistake.badValue(field, "").message)
        }
        if let mistake = query.mistake { throw LineMistake(line: line, message: mistake.message) }
        guard query.condition != .always else {
            throw LineMistake(line: line, message: "when has nothing to look for, so it would match every article.")
        }
        return query
    }

    private func action(in phrase: String, at line: Int) throws(LineMistake) -> Rule.Action {
        let verb = phrase.prefix { !$0.isWhitespace }
        let name = NamedSection.name(in: String(phrase.dropFirst(verb.count)))
        switch verb.lowercased() {
        case "tag":
            return .tag(try tag(named: name, at: line))
        case "run":
            return .run(try command(named: name, at: line))
        case let word:
            guard let action = Self.plainActions[word], name.isEmpty else { throw Self.unknownAction(word, at: line) }
            return action
        }
    }

    private func tag(named name: String, at line: Int) throws(LineMistake) -> String {
        guard !name.isEmpty else { throw LineMistake(line: line, message: "tag needs a name, written without #.") }
        do {
            return try TagName(name).text
        } catch {
            throw LineMistake(line: line, message: error.message)
        }
    }

    private func command(named name: String, at line: Int) throws(LineMistake) -> String {
        let commands = others.filter { $0.kind == .command }
        guard let command = commands.first(where: { $0.name.lowercased() == name.lowercased() }) else {
            let nearest = Suggestion.nearest(to: name, among: commands.map(\.name)).map { " Did you mean \($0)?" }
            throw LineMistake(line: line, message: "run takes the name of a [command NAME] section." + (nearest ?? ""))
        }
        guard (try? command.value(of: .terminal, as: .toggle)) != "on" else {
            let message = "A rule cannot run the command on line \(command.line), which needs the terminal."
            throw LineMistake(line: line, message: message)
        }
        return command.name
    }

    private static func unknownAction(_ word: String, at line: Int) -> LineMistake {
        let forms = "do takes hide, highlight, read, save, tag NAME or run NAME, between commas."
        let nearest = Suggestion.nearest(to: word, among: plainActions.keys.sorted() + ["tag", "run"])
        return LineMistake(
            line: line, message: forms + (nearest.flatMap { $0 == word ? nil : " Did you mean \($0)?" } ?? ""))
    }
}
