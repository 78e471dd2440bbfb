import Reactive

@testable import TUI

/// A terminal that keeps what it is given.
@MainActor
final class MemoryTerminal: Terminal {
    var size: Size
    let subject: PassthroughSubject<TerminalEvent, Never> = PassthroughSubject()
    private(set) var canvas: Canvas
    private(set) var frameCount: Int = 0
    private(set) var clipboard: String?

    init(size: Size) {
        self.size = size
        canvas = Canvas(size: size)
    }

    var events: AnyPublisher<TerminalEvent, Never> { subject.eraseToAnyPublisher() }

    func present(_ canvas: Canvas) {
        self.canvas = canvas
        frameCount += 1
    }

    func copy(_ text: String) { clipboard = text }
    func repaint() {}
    func suspend() {}
    func close() {}
}
