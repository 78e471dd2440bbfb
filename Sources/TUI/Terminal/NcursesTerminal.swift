import CTerminalRescue
import FoundationEssentials
import Glibc
import Reactive

/// The real terminal, on standard input and output. A process has at most one.
@MainActor
final class NcursesTerminal: Terminal {
    private(set) var size: Size

    private let session: NcursesSession
    private var painter: NcursesPainter
    private var spritePainter: SpritePainter = SpritePainter()
    private var detector: GraphicsDetector
    private var groundDetector: GroundDetector
    private var queries: PendingQueries = PendingQueries()
    private let keyboard: DescriptorReader
    private let signals: DescriptorReader
    private let input: InputReader
    private let subject: PassthroughSubject<TerminalEvent, Never> = PassthroughSubject()
    private var cancellables: [AnyCancellable] = []
    private var isOpen: Bool = true

    init(options: TerminalOptions, scheduler: any Scheduler, isBound: @escaping (Key) -> Bool) throws(TerminalError) {
        let environment = ProcessInfo.processInfo.environment

        // ncurses installs handlers of its own for any signal that it finds unhandled.
        terminal_relay_start()
        do {
            session = try NcursesSession(options: options, environment: environment)
        } catch {
            terminal_relay_stop()
            throw error
        }
        session.enter()
        size = session.measure()
        groundDetector = GroundDetector(environment: environment)
        painter = NcursesPainter(
            theme: options.theme, depth: ColorDepth(count: session.colorCount), ground: groundDetector.ground,
            charset: TerminalCharset(environment: environment))
        detector = GraphicsDetector(options: options, environment: environment, colorCount: session.colorCount)
        detector.measure(window: session.pixels, holding: size)
        // If a terminal prints a query that it does not know, the first frame wipes it away.
        session.show()
        if session.colorCount > 0, !options.theme.hasBackground, let query = groundDetector.query {
            queries.send(query + (detector.openingQuery ?? TerminalCommand.askAttributes))
        } else {
            queries.send(detector.openingQuery)
        }
        keyboard = DescriptorReader(descriptor: STDIN_FILENO)
        signals = DescriptorReader(descriptor: terminal_relay_descriptor())
        input = InputReader(bytes: keyboard.bytes, scheduler: scheduler, isBound: isBound)

        cancellables = [
            input.events.sink(
                receiveCompletion: { [weak self] _ in self?.subject.send(.ended(signal: nil)) },
                receiveValue: { [weak self] in self?.receive($0) }
            ),
            keyboard.bytes.sink { [weak self] in self?.detectGround(in: $0) },
            signals.bytes.sink { [weak self] numbers in
                for number in numbers { self?.handle(signal: Int32(number)) }
            },
        ]
    }

    var events: AnyPublisher<TerminalEvent, Never> { subject.eraseToAnyPublisher() }

    var graphics: Graphics { detector.graphics }

    func present(_ canvas: Canvas, sprites: [Sprite]) {
        guard isOpen else { return }
        let update = spritePainter.update(to: sprites)
        guard !update.erasing.isEmpty || !update.drawing.isEmpty else {
            return painter.paint(canvas, sparing: update.kept)
        }
        TerminalCommand.send(TerminalCommand.synchronizing(true).utf8 + update.erasing)
        painter.paint(canvas, sparing: update.kept)
        TerminalCommand.send(update.drawing + TerminalCommand.synchronizing(false).utf8)
    }

    func cost(of sprite: Sprite) -> Int {
        spritePainter.cost(of: sprite)
    }

    func repaint() {
        // kitty frees its pictures when the screen is cleared, so all are sent afresh.
        TerminalCommand.send(spritePainter.clear())
        painter.invalidate()
    }

    func copy(_ text: String) {
        guard isOpen else { return }
        TerminalCommand.send(TerminalCommand.copy(text))
    }

    func suspend() {
        // This stops the whole process group, as the terminal itself would: under `make run`, the shell is waiting for
        // make.
        lend { kill(0, SIGTSTP) }
    }

    /// While the terminal is lent, signals have their usual effect, so that `kill %1` ends a stopped program.
    func lend(to borrower: () -> Void) {
        guard isOpen else { return }
        leave()
        borrower()
        session.enter()
        terminal_relay_start()
        refresh()
    }

    func close() {
        guard isOpen else { return }
        isOpen = false
        cancellables = []
        keyboard.stop()
        signals.stop()
        leave()
    }

    private func receive(_ event: InputEvent) {
        if case .reply(let reply) = event {
            queries.receive(reply)
            detector.receive(reply)
        }
        subject.send(.input(event))
    }

    private func detectGround(in bytes: [UInt8]) {
        let before = groundDetector.ground
        groundDetector.receive(bytes)
        guard groundDetector.ground != before else { return }
        painter.fit(toGround: groundDetector.ground)
        subject.send(.resized)
    }

    private func leave() {
        TerminalCommand.send(spritePainter.clear())
        for reply in queries.awaitReplies() { detector.receive(reply) }
        session.leave()
        terminal_relay_stop()
    }

    private func handle(signal number: Int32) {
        guard isOpen else { return }
        switch number {
        case SIGWINCH:
            refresh()
        case SIGTSTP:
            lend { kill(getpid(), SIGTSTP) }
        case SIGCONT:
            // SIGSTOP gives no warning, and the shell has since put its own modes back.
            session.enter()
            refresh()
        default:
            subject.send(.ended(signal: number))
        }
    }

    private func refresh() {
        size = session.measure()
        detector.measure(window: session.pixels, holding: size)
        queries.send(detector.sizeQuery)
        repaint()
        subject.send(.resized)
    }
}
