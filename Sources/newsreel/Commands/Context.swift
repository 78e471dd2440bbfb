import Desktop
import Library
import Reactive
import Sample
import TUI
import ViewModels

/// All that a command is given to work with.
@MainActor
struct Context {
    let invocation: Invocation
    let environment: [String: String]
    let settings: Settings
    let wiring: Wiring
    /// What is wrong with the settings, for a command that runs all the same.
    private(set) var settingsFailure: Failure?

    init(_ invocation: Invocation, environment: [String: String]) throws(Failure) {
        let folders = Folders(environment: environment)
        self.invocation = invocation
        self.environment = environment
        do throws(Failure) {
            let path = invocation[.config]
            let file = try SettingsFile(path: path ?? folders.settingsFile, mustExist: path != nil)
            let pastedKeys = try APIKeyFile(path: folders.apiKeyFile).read()
            settings = try Settings(environment: environment, file: file, pastedKeys: pastedKeys)
        } catch {
            guard !invocation.command.needsSoundSettings else { throw error }
            settings = try Settings(salvaging: environment)
            settingsFailure = error
        }
        wiring = Wiring(settings: settings, folders: folders, replayServer: environment["NEWSREEL_REPLAY"])
    }

    /// The sample needs no network, so `--offline` does not hinder it.
    var isOffline: Bool { invocation.has(.offline) && !invocation.has(.demo) }

    /// Whether output to a terminal may be bold and dim.
    var isStyled: Bool { settings.isOn(.colours) && environment["TERM", default: "dumb"] != "dumb" }

    /// `BROWSER` is left for the browser to read, since only there is a colon a separator.
    var browser: Browser {
        Browser(
            command: settings.origin(of: .browser) == .environment ? nil : settings[.browser],
            isTextBrowser: ["on": true, "off": false][settings[.textBrowser] ?? "auto"], environment: environment)
    }

    /// The real services, or nil under `--demo`.
    func liveServices() throws(Failure) -> Services? {
        invocation.has(.demo) ? nil : try wiring.live(isOffline: invocation.has(.offline))
    }

    /// What a command that prints results works from. It never falls back to the sample, as the application does.
    func services() throws(Failure) -> Services {
        if let live = try liveServices() {
            // Whichever call met the damage, the command must not go on as if the new, empty library were the user's.
            live.library.losses.first().runToEnd { ExitStatus.failed(Failure($0.get())).endProcess() }
            return live
        }
        Console.warn(["SAMPLE: everything here is invented, and nothing is kept."])
        return wiring.sample()
    }
}
