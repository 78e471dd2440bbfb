import ViewModels

/// All that a command is given to work with.
@MainActor
struct Context {
    let invocation: Invocation
    let environment: [String: String]
    let settings: Settings
    let wiring: Wiring

    init(_ invocation: Invocation, environment: [String: String]) throws(Failure) {
        let folders = Folders(environment: environment)
        let file =
            if let path = invocation[.config] {
                try SettingsFile(path: path, mustExist: true)
            } else {
                try SettingsFile(path: folders.settingsFile, mustExist: false)
            }
        self.invocation = invocation
        self.environment = environment
        settings = try Settings(environment: environment, file: file, pastedKeys: KeyFile(path: folders.keyFile).read())
        wiring = Wiring(settings: settings, folders: folders, replayServer: environment["NEWSREEL_REPLAY"])
    }

    /// The sample needs no network, so `--offline` does not hinder it.
    var isOffline: Bool { invocation.has(.offline) && !invocation.has(.demo) }

    /// The real services, or nil under `--demo`.
    func liveServices() throws(Failure) -> Services? {
        invocation.has(.demo) ? nil : try wiring.live(isOffline: invocation.has(.offline))
    }

    /// What a command that prints results works from. It never falls back to the sample, as the application does.
    func services() throws(Failure) -> Services {
        if let live = try liveServices() { return live }
        Console.warn(["SAMPLE: everything here is invented, and nothing is kept."])
        return wiring.sample()
    }
}
