import Feeds
import Reactive

extension Command {
    static let doctor: Command = Command(
        name: "doctor",
        summary: "Check the settings, terminal, library and services",
        parameters: [],
        examples: ["--offline"],
        needsSoundSettings: false,
        run: examine
    )

    /// What is known at once is printed at once, since a service may take its whole time limit.
    @MainActor
    private static func examine(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let remote = try context.libraryFindings.zip(context.serviceFindings())
        let (settings, terminal) = (context.settingsFindings, context.terminalFindings)
        try Console.print(
            "newsreel \(Newsreel.version)\n" + section("Settings", settings) + section("Terminal", terminal))

        return remote.setFailureType(to: Failure.self).ending { library, services throws(Failure) in
            try Console.print(section("Library", library) + section("Services", services))
            let failures = [settings, terminal, library, services].joined().count { $0.verdict == .bad }
            guard failures == 0 else { throw Failure(["\(failures.counting("check")) failed."]) }
            try Console.print("\nNothing is wrong.\n")
        }
    }

    private static func section(_ title: String, _ findings: [Finding]) -> String {
        "\n\(title)\n" + findings.map(\.text).joined()
    }
}
