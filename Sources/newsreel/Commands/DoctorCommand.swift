import Feeds
import Reactive
import TUI

extension Command {
    static let doctor: Command = Command(
        name: "doctor",
        summary: "Check the settings, terminal, library, account and services",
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
        let isQuiet = invocation.has(.demo) || invocation.has(.offline)
        let store = isQuiet ? nil : try wiring.makeLive(isOffline: false, isInteractive: false).account
        let stored = library.run().flatMap { findings, state in
            let account = state.map { AccountCheck(state: $0, store: store, now: context.now).run() }
            return (account ?? Just([]).eraseToAnyPublisher()).map { (library: findings, account: $0) }
        }
        let remote = try stored.zip(checkServices(context))
        let settings = SettingsCheck(
            settings: context.settings, failure: context.settingsFailure,
            path: invocation[.config] ?? wiring.folders.settingsFile, apiKeyFile: wiring.folders.apiKeyFile,
            browser: context.browser, environment: context.environment
        ).run()
        let terminal = TerminalCheck(options: TerminalOptions(context.settings), environment: context.environment).run()
        try Console.print(
            "newsreel \(Newsreel.version)\n" + section("Settings", settings) + section("Terminal", terminal))

        return remote.setFailureType(to: Failure.self).finish { stored, services throws(Failure) in
            let account = stored.account.isEmpty ? "" : section("Account", stored.account)
            try Console.print(section("Library", stored.library) + account + section("Services", services))
            let failures = [settings, terminal, stored.library, stored.account, services].joined().count {
                $0.verdict == .bad
            }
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
