import Desktop
import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Sample
import TUI
import ViewModels

extension Command {
    static let application: Command = Command(
        name: "",
        summary: "News, movies, Hacker News, weather and photos in the terminal",
        parameters: [.tab],
        examples: ["--demo", "--tab movies", "--offline"],
        run: { context throws(Failure) in try runApplication(context, opening: nil) }
    )

    /// With an address, the application starts on the thread or the article that is there.
    @MainActor
    static func runApplication(_ context: Context, opening address: WebAddress?) throws(Failure)
        -> AnyPublisher<ExitStatus, Never>
    {
        let tab = context.invocation[.tab].flatMap(Tab.init(rawValue:)) ?? context.settings.startTab
        let (wiring, isDemo) = (context.wiring, context.invocation.has(.demo))
        let live = isDemo ? nil : try context.makeLiveContainer(isInteractive: true)
        let first = live ?? wiring.makeSample(isInteractive: true)
        let opened = isDemo ? seed(first, now: context.now) : first.open()
        let makeSample: @MainActor () -> AppContainer = { isDemo ? first : wiring.makeSample(isInteractive: true) }
        return opened.flatMap { destination(of: address, in: first) }
            .map { AppViewModel(tab: $0?.tab ?? tab, destination: $0, live: live, sample: makeSample) }
            .flatMap { start($0, context: context) }
            .catch { Just(ExitStatus.failed(Failure($0))) }
    }

    @MainActor
    private static func seed(_ sample: AppContainer, now: Date) -> Library.Call<Void> {
        sample.seed(savedStories: Story.savedInSample(now: now)).flatMap { sample.seed(with: .sample) }
    }

    @MainActor
    private static func destination(of address: WebAddress?, in container: AppContainer) -> Library.Call<Destination?> {
        guard let address else { return Just(nil).setFailureType(to: LibraryError.self) }
        return container.findDestination(of: address).map(Optional.some).setFailureType(to: LibraryError.self)
    }

    @MainActor
    private static func start(_ viewModel: AppViewModel, context: Context) -> AnyPublisher<ExitStatus, Never> {
        let settings = context.settings
        let options = TerminalOptions(settings)

        return Single<ExitStatus, Never> { end in
            do throws(TerminalError) {
                let application = try Application.start(
                    viewModel: viewModel, keymap: settings.keymap, browser: context.browser,
                    clipboard: Clipboard(environment: context.environment), options: options,
                    scheduler: context.wiring.scheduler, renderer: context.wiring.renderer
                ) { signal in
                    finish(viewModel, signal: signal).runToEnd { end($0) }
                }
                return AnyCancellable { withExtendedLifetime(application) {} }
            } catch {
                end(.success(.failed(Failure([error.description]))))
                return AnyCancellable {}
            }
        }
        .eraseToAnyPublisher()
    }

    /// Writes what is left once the screen has gone, and says so if that is slow or fails.
    @MainActor
    private static func finish(_ viewModel: AppViewModel, signal: Int32?) -> AnyPublisher<ExitStatus, Never> {
        if viewModel.isDownloading { Console.warn(["Waiting for your photos to download. Ctrl-C gives them up."]) }
        viewModel.stalls.first().runToEnd { _ in
            Console.warn(["Waiting for the library, to write your last changes. Ctrl-C gives them up."])
        }
        if viewModel.hasAttachmentUnderWay { Console.warn(["A download was stopped. Download it again to resume."]) }
        if viewModel.hasWaitingCommands { Console.warn(["Waiting for your commands to start. Ctrl-C gives them up."]) }
        let written = viewModel.finishWriting().flatMap { unwritten in
            viewModel.finishSyncing().map { count in
                if count > 0 { Console.warn(["Waiting for the next sync: \(count.counting("change"))."]) }
                return unwritten
            }
        }
        return viewModel.finishPrograms().zip(written).map { _, unwritten in
            let failure = unwritten.map { Failure([$0.message, $0.cause]) }
            guard let signal else { return failure.map(ExitStatus.failed) ?? .done }
            if let failure { Console.warn(failure.lines) }
            return .signalled(signal)
        }
    }
}

extension TerminalOptions {
    init(_ settings: Settings) {
        self.init(usesColor: settings.isOn(.colours), usesMouse: settings.isOn(.mouse))
        theme = settings.theme
        pictures = settings[.pictures].flatMap(PictureMode.init) ?? .auto
        thumbnails = settings[.thumbnails].flatMap(ThumbnailMode.init) ?? .auto
    }
}

extension Parameter {
    fileprivate static let tab: Parameter = .option(
        "--tab", "NAME", .oneOf(Tab.allCases.map(\.rawValue)), "The tab to open on")
}
