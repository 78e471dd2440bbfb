import Desktop
import Reactive
import ViewModels

/// The full-screen front end: events in, frames out. It draws once for a burst of changes, and otherwise sleeps.
@MainActor
package final class Application {
    /// How long a frame is put off while keys are waiting, which would outdate it at once.
    private static let longestFrameDelay: Duration = .milliseconds(100)
    /// How long a key's frame waits for the rows that the key asked for, so that the two take one frame between them.
    /// Rows that take longer lose nothing by a frame that is drawn while they are read.
    private static let longestWaitForRows: Duration = .milliseconds(4)
    /// How long the keys that came before a signal or Ctrl-C have to finish.
    private static let endingTime: Duration = .seconds(2)

    private let viewModel: AppViewModel
    private let terminal: any Terminal
    private let scheduler: any Scheduler
    private let navigator: Navigator
    private let dispatcher: Dispatcher
    private let stage: PictureStage
    private let links: LinkOpener
    /// The latest layout, which says where clicks lead.
    private var layout: Frame?
    private var isLayoutStale: Bool = true
    private var putOffSince: Duration?
    /// Whether the next frame cannot be put off.
    private var mustDraw: Bool = false
    /// Whether the last key has yet to be painted.
    private var owesPaint: Bool = false
    private var isDrawPending: Bool = false
    private var expiry: (any Cancellable)?
    private var cancellables: Set<AnyCancellable> = []

    private lazy var typeahead: Typeahead = Typeahead(
        backlogs: viewModel.backlog.combineLatest(links.copies.isBusy).map { $1 ? .content : $0 },
        scheduler: scheduler, tolerance: dispatcher.tolerance
    ) { [unowned self] in handle($0) }

    /// Takes over the terminal. By the time `onEnd` is called it has been given back.
    package static func start(
        viewModel: AppViewModel, keymap: Keymap, browser: Browser, clipboard: Clipboard, options: TerminalOptions,
        scheduler: any Scheduler, renderer: any Worker, onEnd: @escaping @MainActor (_ signal: Int32?) -> Void
    ) throws(TerminalError) -> Application {
        let terminal = try NcursesTerminal(options: options, scheduler: scheduler) { !keymap.commands(for: $0).isEmpty }
        return Application(
            viewModel: viewModel, terminal: terminal, keymap: keymap, browser: browser, clipboard: clipboard,
            scheduler: scheduler, renderer: renderer, onEnd: onEnd)
    }

    init(
        viewModel: AppViewModel, terminal: any Terminal, keymap: Keymap, browser: Browser, clipboard: Clipboard,
        scheduler: any Scheduler, renderer: any Worker, onEnd: @escaping @MainActor (_ signal: Int32?) -> Void
    ) {
        self.viewModel = viewModel
        self.terminal = terminal
        self.scheduler = scheduler
        stage = PictureStage(worker: renderer, scheduler: scheduler)
        links = LinkOpener(browser: browser, clipboard: clipboard, terminal: terminal, scheduler: scheduler)
        navigator = Navigator(app: viewModel, keymap: keymap, links: links) { terminal.lend(to: $0) }
        let endings = PassthroughSubject<Int32?, Never>()
        dispatcher = Dispatcher(
            app: viewModel, navigator: navigator, keymap: keymap, terminal: terminal, end: endings.send)

        endings.first()
            .sink { [unowned self] signal in
                typeahead.removeAll()
                terminal.close()
                onEnd(signal)
            }
            .store(in: &cancellables)

        navigator.$screen
            .sink { $0?.fit(to: terminal.size) }
            .store(in: &cancellables)

        // Only the screens in view are listened to.
        navigator.$screen.combineLatest(navigator.$overlay)
            .map { Publishers.MergeMany([$0, $1].compactMap { $0?.changes }).prepend(()) }
            .switchToLatest()
            .merge(with: viewModel.$current.map(\.status.changes).switchToLatest())
            .merge(with: viewModel.$current.map(\.pictures.changes).switchToLatest())
            .merge(with: stage.changes)
            .merge(with: typeahead.catchUps.filter { [unowned self] in putOffSince != nil })
            .sink { [weak self] in self?.setNeedsDraw() }
            .store(in: &cancellables)

        terminal.events
            .sink { [weak self] in self?.receive($0) }
            .store(in: &cancellables)

        switch viewModel.destination {
        case .thread(let story): navigator.go(to: .thread(story))
        case .article(let row): navigator.go(to: .article(row, in: nil))
        case nil: break
        }
    }

    private func receive(_ event: TerminalEvent) {
        switch event {
        case .input(.reply):
            handle(event)
        case .resized:
            mustDraw = true
            handle(event)
        case .input(.key(let key)) where dispatcher.alwaysQuits(key):
            scheduler.schedule(after: Self.endingTime) { [weak self] in self?.dispatcher.end(nil) }
            typeahead.append(event)
        case .input:
            typeahead.append(event)
        case .ended(let signal):
            scheduler.schedule(after: Self.endingTime) { [weak self] in self?.dispatcher.end(signal) }
            typeahead.append(event)
        }
    }

    private func handle(_ event: TerminalEvent) {
        if event.isFromUser {
            stage.recordInput()
            owesPaint = true
        }
        // How far a page goes and where a click lands depend on a layout, which the last key may have outdated.
        if event.isFromUser, isLayoutStale, !dispatcher.isTyping(event) { layOut() }
        switch event {
        case .input(.key(let key)): dispatcher.press(key)
        case .input(.paste(let text)): navigator.front?.focusedField?.insert(text)
        case .input(.click(let point)): layout?.action(at: point)?.perform()
        case .input(.scroll(let step, let point)):
            let pane = navigator.overlay == nil ? layout?.scrollAction(by: step, at: point) : nil
            (pane ?? dispatcher.action(for: step < 0 ? .up : .down))?.perform()
        case .input(.reply): break
        case .resized: navigator.screen?.fit(to: terminal.size)
        case .ended(let signal): dispatcher.end(signal)
        }
        // Scrolling and the text cursor are the views' own state, which no view model announces.
        setNeedsDraw()
    }

    /// A view model signals before it changes, so drawing waits for the next turn.
    private func setNeedsDraw() {
        isLayoutStale = true
        guard !isDrawPending else { return }
        isDrawPending = true
        scheduler.schedule(after: .zero) { [weak self] in self?.draw() }
    }

    private func draw() {
        isDrawPending = false
        let since = putOffSince ?? scheduler.now
        guard mustDraw || scheduler.now >= since + patience else {
            putOffSince = since
            return drawAgain(after: since + patience - scheduler.now)
        }
        (putOffSince, mustDraw, owesPaint) = (nil, false, false)
        var frame = layOut()
        let sprites = stage.prepareSprites(for: &frame, from: viewModel.current.pictures, cost: terminal.cost)
        terminal.present(frame.canvas, sprites: sprites)
        drawAgain(after: frame.lifetime)
    }

    /// How long the next frame may be put off.
    private var patience: Duration {
        guard typeahead.isEmpty else { return Self.longestFrameDelay }
        return owesPaint && typeahead.isBehind ? Self.longestWaitForRows : .zero
    }

    private func drawAgain(after delay: Duration?) {
        expiry?.cancel()
        expiry = delay.map { scheduler.schedule(after: $0) { [weak self] in self?.setNeedsDraw() } }
    }

    @discardableResult
    private func layOut() -> Frame {
        var frame = Frame(size: terminal.size, now: scheduler.date)
        let open = viewModel.current
        frame.pictures = PicturePlan(graphics: terminal.graphics, hasFailed: open.pictures.hasFailed)
        let window = Window(
            tab: open.tab, origin: open.origin, status: open.status, screen: navigator.screen,
            overlay: navigator.overlay, keymap: dispatcher.keymap, hint: dispatcher.hint, router: navigator.router)
        window.draw(on: &frame)
        layout = frame
        isLayoutStale = false
        return frame
    }
}
