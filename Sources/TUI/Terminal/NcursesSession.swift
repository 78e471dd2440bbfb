import CNcurses
import CTerminalRescue
import Glibc
import Pictures

/// Starts ncurses, and moves the terminal between the shell's modes and the program's.
@MainActor
struct NcursesSession {
    static let fallbackType: String = "xterm-256color"

    /// How many colours the terminal has, or zero when colour is switched off.
    let colorCount: Int
    private let usesMouse: Bool
    private let exactColors: ExactColors
    private var shellSettings: termios = termios()

    init(options: TerminalOptions, environment: [String: String]) throws(TerminalError) {
        usesMouse = options.usesMouse
        guard isatty(STDOUT_FILENO) == 1, tcgetattr(STDIN_FILENO, &shellSettings) == 0 else { throw .notATerminal }

        // ncurses has to measure text in the locale that the canvas did.
        setlocale(LC_CTYPE, ScalarWidth.localeName)
        // An exported LINES or COLUMNS goes stale at the first resize.
        use_env(false)
        use_tioctl(true)

        // Many hosts have no entry for the newer terminals, all of which understand xterm's.
        let type = environment["TERM"] ?? Self.fallbackType
        guard curses_open(type) ?? curses_open(Self.fallbackType) != nil else { throw .noDescription }
        guard curses_capability("cup") != nil else {
            endwin()
            throw .tooSimple(type: type)
        }
        let hasColor = options.usesColor && has_colors() && start_color() == OK && use_default_colors() == OK
        colorCount = hasColor ? Int(curses_color_count()) : 0
        exactColors = colorCount == 256 ? ExactColors(theme: options.theme, environment: environment) : ExactColors()
        raw()
        noecho()
        nonl()
        // Otherwise ncurses abandons a frame whenever a key is waiting.
        typeahead(-1)
        // Shifting text along a row would take pictures with it.
        idcok(curses_window(), false)
        // Until it has been left once, ncurses flushes at every move of the cursor: dozens of writes for one frame.
        endwin()
    }

    /// The window's size in pixels, which is zero where the terminal does not say.
    var pixels: PixelSize {
        let window = curses_window_size(STDOUT_FILENO)
        return PixelSize(width: Int(window.ws_xpixel), height: Int(window.ws_ypixel))
    }

    /// Brings up the program's own screen, which ncurses otherwise does with the first frame.
    func show() {
        wrefresh(curses_window())
    }

    /// Gives ncurses the terminal's present size, and returns it.
    func measure() -> Size {
        // A serial line has no size. The upper limits keep a frame's memory in bounds.
        let window = curses_window_size(STDOUT_FILENO)
        let columns = window.ws_col == 0 ? 80 : min(window.ws_col, 2000)
        let rows = window.ws_row == 0 ? 24 : min(window.ws_row, 1000)
        resize_term(Int32(rows), Int32(columns))
        return Size(width: Int(columns), height: Int(rows))
    }

    /// In the background, this stops the process until it is brought to the foreground.
    func enter() {
        reset_prog_mode()
        let capabilities = ["cnorm", "rmcup"].compactMap(capability(named:))
        let rescue = reporting(false) + TerminalCommand.resetStyle + capabilities.joined() + exactColors.restoring
        withUnsafePointer(to: shellSettings) { terminal_rescue_arm(rescue, $0) }
        TerminalCommand.send(reporting(true))
        guard !exactColors.isEmpty else { return }
        // ncurses resets the palette as it brings up its screen, so that has to come first.
        show()
        TerminalCommand.send(exactColors.defining)
    }

    func leave() {
        TerminalCommand.send(reporting(false))

        if !isendwin() { endwin() }
        TerminalCommand.send(exactColors.restoring)
        reset_shell_mode()
        // Unread mouse reports would turn up at the prompt.
        tcflush(STDIN_FILENO, TCIFLUSH)
        terminal_rescue_disarm()
    }

    private func capability(named name: String) -> String? {
        curses_capability(name).map { String(cString: $0) }
    }

    private func reporting(_ isOn: Bool) -> String {
        TerminalCommand.reporting(isOn, includingMouse: usesMouse)
    }
}
