import Feeds
import Library
import Reactive

extension Command {
    static let mark: Command = Command(
        name: "mark",
        summary: "Mark stored articles as read, unread, saved or unsaved",
        parameters: [.state] + Parameter.selection,
        alternatives: Parameter.selection,
        examples: ["saved https://example.com/story", "read --query 'is:unread before:2w'", "read - < ids.txt"],
        run: markArticles
    )

    @MainActor
    private static func markArticles(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let state = context.invocation[.state].flatMap(MarkState.init) else {
            throw .usage("Say how to mark them: \(MarkState.words.alternatives).", of: .mark)
        }
        return try context.apply(state.mark) { "Marked \($0) as \(state.rawValue)." }
    }
}

private enum MarkState: String, CaseIterable {
    case read, unread, saved, unsaved

    static let words: [String] = allCases.map(\.rawValue)

    var mark: BulkMark {
        switch self {
        case .read, .unread: .read(self == .read)
        case .saved, .unsaved: .saved(self == .saved)
        }
    }
}

extension Parameter {
    fileprivate static let state: Parameter = .required("STATE", .oneOf(MarkState.words), "How to mark them")
}
