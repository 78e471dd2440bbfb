import Feeds
import FoundationEssentials
import Library
import Reactive
import Search
import ViewModels

extension Parameter {
    /// The two ways in which `mark` and `tag` are told which articles to change.
    static let selection: [Parameter] = [.ids, .matches]

    fileprivate static let ids: Parameter = .operand(
        "ID", .text, "An id from articles --json, or a link. With -, each line of standard input is one"
    ).repeatable
    fileprivate static let matches: Parameter = .option(
        "--query", "QUERY", .text, "Every stored article that a query finds, such as source:quay before:1w"
    ).clearable
}

extension Context {
    private static let inputLimit: Int = 32 << 20

    /// Marks the articles that the arguments name. `summary` is given a phrase such as "3 articles".
    func apply(_ mark: BulkMark, summary: @escaping (String) -> String) throws(Failure) -> AnyPublisher<
        ExitStatus, Never
    > {
        let selection = try selection()
        let container = try makeContainer()
        return prepareArticles(in: container)
            .flatMap { container.configuration.library.apply(mark, to: selection) }
            .mapError(Failure.init)
            .finish { outcome throws(Failure) in
                switch outcome {
                case .unknown(let names):
                    throw Failure(Failure.unknownArticles(names).lines + ["Nothing has been changed."])
                case .marked(let count):
                    // Cron mails whatever is printed.
                    if Console.isTerminal { try Console.print(summary(count.counting("article")) + "\n") }
                }
            }
    }

    private func selection() throws(Failure) -> BulkMark.Selection {
        if let typed = invocation[.matches] { return .matching(try query(typed)) }
        guard let words = invocation.arguments[.ids] else {
            throw .usage("Give ids or links, - to read them from standard input, or --query.", of: invocation.command)
        }
        let piped = words.contains("-") ? try Self.linesOfInput() : []
        return .named((words.filter { $0 != "-" } + piped).distinct(by: \.self))
    }

    /// A query that asks for nothing would find everything, and one with a mistake might.
    private func query(_ typed: String) throws(Failure) -> Query {
        let query = Query(typed)
        if let mistake = query.mistake { throw .usage("--query: \(mistake.message)", of: invocation.command) }
        guard query.condition != .always else {
            throw .usage("--query is empty. It needs a word, or a form such as is:unread.", of: invocation.command)
        }
        return query
    }

    private static func linesOfInput() throws(Failure) -> [String] {
        let text = String(decoding: try Data(file: "-", limit: inputLimit), contentType: nil, declaredCharset: nil)
        let lines = text.utf8.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
        return lines.compactMap { String(decoding: $0, as: UTF8.self).trimmed.nonEmpty }
    }
}
