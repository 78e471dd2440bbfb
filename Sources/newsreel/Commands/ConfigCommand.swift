import Reactive

extension Command {
    static let config: Command = Command(
        name: "config",
        summary: "Print a settings file with every default, commented out",
        parameters: [],
        examples: ["> ~/.config/newsreel/config.ini"],
        needsValidSettings: false,
        run: printDefaults
    )

    @MainActor
    private static func printDefaults(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        try Console.print(DefaultSettings.text)
        return Just(.done).eraseToAnyPublisher()
    }
}
