import CNcurses
import Glibc
import Pictures

/// What the terminal can do, found out as the application would but without taking over the screen.
@MainActor
package struct TerminalSurvey {
    /// The terminfo entry in use, which is xterm's for a terminal that has none.
    package let type: String
    package let columns: Int
    package let rows: Int
    package let colorCount: Int
    package let isUnicode: Bool
    /// How pictures would be drawn, such as "sixel".
    package let pictures: String

    package init(options: TerminalOptions, environment: [String: String]) throws(TerminalError) {
        guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else { throw .notATerminal }
        let types = [environment["TERM"], NcursesSession.fallbackType].compactMap { $0 }
        guard let type = types.first(where: { curses_describe($0) }) else { throw .noDescription }
        guard curses_capability("cup") != nil else { throw .tooSimple(type: type) }

        let window = curses_window_size(STDOUT_FILENO)
        self.type = type
        columns = Int(window.ws_col)
        rows = Int(window.ws_row)
        colorCount = options.usesColor ? max(0, Int(tigetnum("colors"))) : 0
        isUnicode = TerminalCharset(environment: environment) == .unicode

        var detector = GraphicsDetector(options: options, environment: environment, colorCount: colorCount)
        let pixels = PixelSize(width: Int(window.ws_xpixel), height: Int(window.ws_ypixel))
        detector.measure(window: pixels, holding: Size(width: columns, height: rows))
        for reply in Self.replies(to: detector.openingQuery) { detector.receive(reply) }
        pictures = Self.name(of: detector.graphics.format)
    }

    /// A job in the background asks nothing, since changing the terminal's modes would stop it.
    private static func replies(to query: String?) -> [TerminalReply] {
        var settings = termios()
        guard let query, tcgetpgrp(STDIN_FILENO) == getpgrp(), tcgetattr(STDIN_FILENO, &settings) == 0 else {
            return []
        }
        var quiet = settings
        quiet.c_lflag &= ~tcflag_t(ICANON | ECHO | ISIG)
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet)
        defer {
            TerminalCommand.send(TerminalCommand.clearRow)
            tcsetattr(STDIN_FILENO, TCSANOW, &settings)
        }
        var queries = PendingQueries()
        queries.send(query)
        return queries.awaitReplies()
    }

    private static func name(of format: Graphics.Format?) -> String {
        switch format {
        case nil: "off"
        case .kitty: "pixels, by kitty's protocol"
        case .sixel: "pixels, by sixel"
        case .iTerm2: "pixels, by iTerm2's protocol"
        case .cells(.trueColor): "block characters in true colour"
        case .cells: "block characters"
        case .ascii: "ASCII characters"
        }
    }
}
