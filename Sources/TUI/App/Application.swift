import Desktop
import Reactive
import ViewModels

/// The full-screen front end: events in, frames out. It draws once for a burst of changes, and otherwise sleeps.
@MainActor
package final class Application {
    private let viewModel: AppViewModel
    private let terminal: any Terminal
    private let scheduler: any Scheduler
    private let navigator: Navigator
    private let dispatcher: Dispatcher
    private let stage: PictureStage
    private var shown: Frame?
    private var isDrawPending: Bool = false
    private var expiry: (any Cancellable)?
    private var cancellables: Set<AnyCancellable> = []

    /// Takes over the terminal. By the time `onEnd` is called it has been given back.
    package static func start(
        viewModel: AppViewModel, keymap: Keymap, browser: Browser, options: TerminalOptions, scheduler: any Scheduler,
        renderer: any Worker,
        onEnd: @escaping @MainActor (_ signal: Int32?) -> Void
    ) throws(TerminalError) -> Application {
        let terminal = try NcursesTerminal(options: options, scheduler: scheduler)
        return Application(
            viewModel: viewModel, terminal: terminal, keymap: keymap, browser: browser, scheduler: scheduler,
            renderer: renderer, onEnd: onEnd)
    }

    init(
        viewModel: AppViewModel, terminal: any Terminal, keymap: Keymap, browser: Browser, scheduler: any Scheduler,
        renderer: any Worker,
        onEnd: @escaping @MainActor (_ signal: Int32?) -> Void
    ) {
        self.viewModel = viewModel
        self.terminal = terminal
        self.scheduler = scheduler
        stage = PictureStage(worker: renderer, scheduler: scheduler)
        let links = LinkOpener(browser: browser, terminal: terminal, scheduler: scheduler)
        navigator = Navigator(app: viewModel, keymap: keymap, links: links)
        let endings = PassthroughSubject<Int32?, Never>()
        dispatcher = Dispatcher(
            app: viewModel, navigator: navigator, keymap: keymap, terminal: terminal, end: endings.send)

        endings.first()
            .handleEvents(receiveOutput: { _ in terminal.close() })
            .flatMap { signal in viewModel.settled.map { signal } }
            .sink(receiveValue: onEnd)
            .store(in: &cancellables)

        navigator.$screen
            .sink { $0?.fit(toWidth: terminal.size.width) }
            .store(in: &cancellables)

        // Only the screens in view are listened to.
        navigator.$screen.combineLatest(navigator.$overlay)
            .map { Publishers.MergeMany([$0, $1].compactMap { $0?.changes }).prepend(()) }
            .switchToLatest()
            .merge(with: viewModel.$current.map(\.status.changes).switchToLatest())
            .merge(with: viewModel.$current.map(\.pictures.changes).switchToLatest())
            .merge(with: stage.changes)
            .sink { [weak self] in self?.setNeedsDraw() }
            .store(in: &cancellables)

        terminal.events
            .sink { [weak self] in self?.handle($0) }
            .store(in: &cancellables)
    }

    private func handle(_ event: TerminalEvent) {
        if event.isFromUser { stage.recordInput() }
        switch event {
        case .input(.key(let key)): dispatcher.press(key)
        case .input(.paste(let text)): navigator.front?.focusedField?.insert(text)
        case .input(.click(let point)): shown?.action(at: point)?.perform()
        case .input(.scroll(let direction, _)): dispatcher.action(for: direction < 0 ? .up : .down)?.perform()
        case .input(.reply): break
        case .resized: navigator.screen?.fit(toWidth: terminal.size.width)
        case .ended(let signal): dispatcher.end(signal)
        }
        // Scrolling and the text cursor are the views' own state, which no view model announces.
        setNeedsDraw()
    }

    /// A view model signals before it changes, so drawing waits for the next turn.
    private func setNeedsDraw() {
        guard !isDrawPending else { return }
        isDrawPending = true
        scheduler.schedule(after: .zero) { [weak self] in self?.draw() }
    }

    private func draw() {
        isDrawPending = false
        var frame = Frame(size: terminal.size, now: scheduler.date)
        let open = viewModel.current
        let loader = open.pictures
        frame.pictures = PicturePlan(graphics: terminal.graphics, hasFailed: loader.hasFailed)
        let window = Window(
            tab: open.tab, origin: open.origin, status: open.status, screen: navigator.screen,
            overlay: navigator.overlay, keymap: dispatcher.keymap, hints: dispatcher.hints, router: navigator.router)
        window.draw(on: &frame)
        let sprites = stage.prepareSprites(for: &frame, from: loader, cost: terminal.cost)
        terminal.present(frame.canvas, sprites: sprites)
        shown = frame

        expiry?.cancel()
        expiry = frame.lifetime.map { lifetime in
            scheduler.schedule(after: lifetime) { [weak self] in self?.setNeedsDraw() }
        }
    }
}
