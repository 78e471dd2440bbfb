import Pictures

/// Works out how to draw pictures: at once from the environment, and better as the terminal's replies come in.
struct GraphicsDetector {
    private let options: TerminalOptions
    private let environment: [String: String]
    private let colorCount: Int

    private var name: String?
    private var acceptsKitty: Bool = false
    /// This is nil until the terminal has described itself, which it does after its other replies.
    private var acceptsSixel: Bool?
    private var reportedCell: PixelSize?
    private var measuredCell: PixelSize?

    /// `colorCount` is terminfo's, or zero when colour is switched off.
    init(options: TerminalOptions, environment: [String: String], colorCount: Int) {
        self.options = options
        self.environment = environment.filter { !$0.value.isEmpty }
        self.colorCount = colorCount
    }

    var graphics: Graphics {
        guard let format else { return .off }
        var graphics = Graphics(format: format)
        if let cellSize { graphics.cellSize = cellSize }
        graphics.showsThumbnails = options.thumbnails == .auto ? format.hasPixels : options.thumbnails == .on
        return graphics
    }

    /// What to ask at the start, or nil when no answer could change anything.
    var openingQuery: String? {
        guard let sizeQuery else { return nil }
        // Apple's Terminal prints kitty's query instead of ignoring it.
        let asksKitty = options.pictures == .auto && environment["TERM_PROGRAM"] != "Apple_Terminal"
        return (asksKitty ? Kitty.query : "") + TerminalCommand.askName + sizeQuery
    }

    /// What to ask after a resize, which may be a change of font. Every terminal answers its last part.
    var sizeQuery: String? {
        guard options.pictures != .off, !isMultiplexed, !type.hasPrefix("linux") else { return nil }
        return TerminalCommand.askCellSize + TerminalCommand.askAttributes
    }

    mutating func receive(_ reply: TerminalReply) {
        switch reply {
        case .attributes(let features): acceptsSixel = features.contains(4)
        case .cellSize(let width, let height): reportedCell = Self.plausibleCell(width: width, height: height)
        case .kittyGraphics: acceptsKitty = true
        case .name(let text): name = text
        }
    }

    /// Takes the window's size as the kernel has it, which SSH passes on. Its pixels are zero when unknown.
    mutating func measure(window: PixelSize, holding cells: Size) {
        let cell = Self.plausibleCell(
            width: window.width / max(1, cells.width), height: window.height / max(1, cells.height))
        if cell != measuredCell { reportedCell = nil }
        measuredCell = cell
    }

    private var format: Graphics.Format? {
        guard options.pictures != .off else { return nil }
        // A multiplexer redraws its panes from their text alone.
        guard !isMultiplexed else { return characters }
        return switch options.pictures {
        case .kitty: .kitty
        case .sixel: .sixel
        case .iterm2: .iTerm2
        case .auto where options.usesColor: pixels ?? characters
        default: characters
        }
    }

    private var pixels: Graphics.Format? {
        // These terminals also answer kitty's query, but their own protocol is the one that they do well.
        let program = (name ?? environment["LC_TERMINAL"] ?? environment["TERM_PROGRAM"] ?? "").lowercased()
        if ["iterm", "wezterm", "mintty"].contains(where: program.hasPrefix) { return .iTerm2 }

        let isLikelyKitty = acceptsSixel == nil && ["xterm-kitty", "xterm-ghostty"].contains(type)
        if acceptsKitty || isLikelyKitty { return .kitty }
        // Sixel is not scaled to cells, so it could spill without their size.
        return acceptsSixel == true && cellSize != nil ? .sixel : nil
    }

    private var characters: Graphics.Format {
        guard colorCount >= 8, TerminalCharset(environment: environment) == .unicode else { return .ascii }
        // GNU screen inherits COLORTERM, but not the ability.
        let claimsTrueColor = ["truecolor", "24bit"].contains(environment["COLORTERM"]) && environment["STY"] == nil
        if claimsTrueColor || colorCount > 256 { return .cells(.trueColor) }
        // SSH drops COLORTERM, but a terminal that is new enough to give its name has true colour.
        if colorCount == 256 { return .cells(name == nil ? .colors256 : .trueColor) }
        return .cells(colorCount >= 16 ? .colors16 : .colors8)
    }

    private var type: String { environment["TERM"] ?? "" }
    private var cellSize: PixelSize? { reportedCell ?? measuredCell }

    private var isMultiplexed: Bool {
        // SSH drops a multiplexer's variable, and Zellij then gives itself away only by its name.
        let names = [type, name?.lowercased() ?? ""]
        return ["TMUX", "STY", "ZELLIJ"].contains { environment[$0] != nil }
            || names.contains { ["tmux", "screen", "zellij"].contains(where: $0.hasPrefix) }
    }

    private static func plausibleCell(width: Int, height: Int) -> PixelSize? {
        (3...80).contains(width) && (6...160).contains(height) ? PixelSize(width: width, height: height) : nil
    }
}
