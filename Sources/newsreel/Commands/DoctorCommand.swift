import Feeds
import Reactive
import TUI

extension Command {
    static let doctor: Command = Command(
        name: "doctor",
        summary: "Check the settings, terminal, library and services",
        parameters: [],
        examples: ["--offline"],
        needsValidSettings: false,
        run: examine
    )

    /// What is known at once is printed at once, since a service may take its whole time limit.
    @MainActor
    private static func examine(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let (invocation, wiring) = (context.invocation, context.wiring)
        let library = LibraryCheck(file: wiring.folders.libraryFile, worker: wiring.worker)
        let remote = try library.run().zip(checkServices(context))
        let settings = SettingsCheck(
            settings: context.settings, failure: context.settingsFailure,
            path: invocation[.config] ?? wiring.folders.settingsFile, apiKeyFile: wiring.folders.apiKeyFile,
            browser: context.browser, environment: context.environment
        ).run()
        let terminal = TerminalCheck(options: TerminalOptions(context.settings), environment: context.environment).run()
        try Console.print(
            "newsreel \(Newsreel.version)\n" + section("Settings", settings) + section("Terminal", terminal))

        return remote.setFailureType(to: Failure.self).finish { library, services throws(Failure) in
            try Console.print(section("Library", library) + section("Services", services))
            let failures = [settings, terminal, library, services].joined().count { $0.verdict == .bad }
            guard failures == 0 else { throw Failure(["\(failures.counting("check")) failed."]) }
            try Console.print("\nNothing is wrong.\n")
        }
    }

    @MainActor
    private static func checkServices(_ context: Context) throws(Failure) -> AnyPublisher<[Finding], Never> {
        if let flag = [Parameter.demo, .offline].first(where: context.invocation.has) {
            return Just([Finding(.note, "all", "Not asked, because of \(flag.name).")]).eraseToAnyPublisher()
        }
        return ServiceCheck(probes: try context.wiring.makeHealthCheck().probes, scheduler: context.wiring.scheduler)
            .run()
    }

    private static func section(_ title: String, _ findings: [Finding]) -> String {
        "\n\(title)\n" + findings.map(\.text).joined()
    }
}
