import Reactive

/// Where frames go and events come from. Nothing above this knows of ncurses.
@MainActor
protocol Terminal: AnyObject {
    var size: Size { get }
    /// How pictures are drawn. It may change when the terminal answers a query, which `events` tells of.
    var graphics: Graphics { get }
    var events: AnyPublisher<TerminalEvent, Never> { get }

    /// The canvas must have set each sprite's cells aside for it.
    func present(_ canvas: Canvas, sprites: [Sprite])
    /// The bytes of pixels that presenting a sprite would send.
    func cost(of sprite: Sprite) -> Int
    /// Makes the next `present` send everything, for when the screen has been written over.
    func repaint()
    /// Asks the terminal to put text on the clipboard.
    func copy(_ text: String)
    /// Gives the terminal back to the shell, and returns after `fg`.
    func suspend()
    /// Restores the terminal for as long as `borrower` runs, and then draws the screen again.
    func lend(to borrower: () -> Void)
    /// Restores the terminal for good.
    func close()
}

enum TerminalEvent: Hashable {
    case input(InputEvent)
    /// The screen must be drawn again: its size or colours changed, or the program is back in the foreground.
    case resized
    /// The program should end, because of TERM, INT or HUP or, with no signal, because input closed.
    case ended(signal: Int32?)

    var isFromUser: Bool {
        switch self {
        case .input(.reply), .resized, .ended: false
        case .input: true
        }
    }
}
