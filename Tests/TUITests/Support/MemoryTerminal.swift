import Reactive

@testable import TUI

/// A terminal that keeps what it is given.
@MainActor
final class MemoryTerminal: Terminal {
    var size: Size
    var graphics: Graphics = .off
    let subject: PassthroughSubject<TerminalEvent, Never> = PassthroughSubject()
    private(set) var canvas: Canvas
    private(set) var sprites: [Sprite] = []
    private(set) var frameCount: Int = 0
    private(set) var isClosed: Bool = false
    private(set) var clipboard: String?

    init(size: Size) {
        self.size = size
        canvas = Canvas(size: size)
    }

    var events: AnyPublisher<TerminalEvent, Never> { subject.eraseToAnyPublisher() }

    func present(_ canvas: Canvas, sprites: [Sprite]) {
        self.sprites = sprites
        self.canvas = canvas
        frameCount += 1
    }

    func cost(of sprite: Sprite) -> Int { 0 }
    func copy(_ text: String) { clipboard = text }
    func repaint() {}
    func suspend() {}
    func lend(to borrower: () -> Void) { borrower() }
    func close() { isClosed = true }
}
