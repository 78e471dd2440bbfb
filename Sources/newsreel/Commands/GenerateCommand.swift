import Reactive

extension Command {
    static let generate: Command = Command(
        name: "generate",
        summary: "Print the man page, a shell's completions or the keys",
        parameters: [.document],
        examples: ["man | man -l -", "fish > ~/.config/fish/completions/newsreel.fish"],
        needsValidSettings: false,
        run: printDocument
    )

    @MainActor
    private static func printDocument(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let document = context.invocation[.document].flatMap(GeneratedDocument.init) else {
            throw .usage(
                "Name what to print: \(GeneratedDocument.allCases.map(\.rawValue).alternatives).", of: .generate)
        }
        try Console.print(document.text)
        return Just(.done).eraseToAnyPublisher()
    }
}

/// What is written from the tables of commands, settings and keys.
private enum GeneratedDocument: String, CaseIterable {
    case man, bash, zsh, fish, keys

    var text: String {
        switch self {
        case .man: ManPage.text
        case .bash: BashCompletions.text
        case .zsh: ZshCompletions.text
        case .fish: FishCompletions.text
        case .keys: KeysPage.text
        }
    }
}

extension Parameter {
    fileprivate static let document: Parameter = .required(
        "WHAT", .oneOf(GeneratedDocument.allCases.map(\.rawValue)), "What to print")
}
