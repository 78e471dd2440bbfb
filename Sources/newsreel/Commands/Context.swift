import Desktop
import FoundationEssentials
import Library
import Providers
import Reactive
import Sample
import ViewModels

/// What a command starts from. A command is the root of the program, and hands each type the parts that it uses.
@MainActor
struct Context {
    let invocation: Invocation
    let environment: [String: String]
    let settings: Settings
    let wiring: Wiring
    let keeper: LibraryKeeper = LibraryKeeper()
    /// What is wrong with the settings, for a command that runs all the same.
    private(set) var settingsFailure: Failure?

    init(_ invocation: Invocation, environment: [String: String]) throws(Failure) {
        let folders = Folders(environment: environment)
        self.invocation = invocation
        self.environment = environment
        do throws(Failure) {
            let path = invocation[.config]
            let file = try SettingsFile(path: path ?? folders.settingsFile, mustExist: path != nil)
            let pastedAPIKeys = try APIKeyFile(path: folders.apiKeyFile).read()
            settings = try Settings(environment: environment, file: file, pastedAPIKeys: pastedAPIKeys)
        } catch {
            guard !invocation.command.needsValidSettings else { throw error }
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

    var now: Date { wiring.scheduler.date }

    /// Makes the container for a command that prints results. It never falls back to the sample, as the application
    /// does.
    func makeContainer() throws(Failure) -> AppContainer {
        guard !invocation.has(.demo) else {
            Console.warn(["SAMPLE: everything here is invented, and nothing is kept."])
            return wiring.makeSample(isInteractive: false)
        }
        return try makeLiveContainer(isInteractive: false)
    }

    /// Makes the container of the user's own library, which is then looked after until the process ends.
    func makeLiveContainer(isInteractive: Bool) throws(Failure) -> AppContainer {
        let container = try wiring.makeLive(isOffline: isOffline, isInteractive: isInteractive)
        keeper.lookAfter(container)
        return container
    }

    /// Under `--demo` this fills the sample's library, which a command does before it uses what is stored.
    func fillSample(_ container: AppContainer) -> AnyPublisher<Void, Never> {
        guard invocation.has(.demo) else { return Just(()).eraseToAnyPublisher() }
        return container.seedWhole(with: .sample).replaceError(with: ())
    }

    /// Readies the stored articles to be listed or counted.
    func prepareArticles(in container: AppContainer) -> AnyPublisher<Void, Never> {
        fillSample(container).flatMap { container.mutes.liftExpired() }
    }

    func makeBackups() throws(Failure) -> Backups {
        guard !invocation.has(.demo), let backups = try makeLiveContainer(isInteractive: false).backups else {
            throw Failure(["The sample has no library to back up or restore. Leave out --demo."])
        }
        return backups
    }

    /// `noun` is what the rows are called, and `picker` the parameter that stands for the application's picker.
    func makePrinter(of noun: String, chosenBy picker: Parameter?) -> ListPrinter {
        ListPrinter(
            noun: noun, picker: picker, invocation: invocation, isStyled: isStyled, isOffline: isOffline,
            scheduler: wiring.scheduler)
    }
}
