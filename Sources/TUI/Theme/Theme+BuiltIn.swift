extension Theme {
    package static let all: [Theme] = [
        terminal, dracula, nord, gruvboxDark, gruvboxLight, solarizedDark, solarizedLight,
    ]

    package static let terminal: Theme = Theme(name: "terminal", colors: [:])

    private static let dracula: Theme = Theme(
        "dracula", background: 0x282A36, raised: 0x44475A, text: 0xF8F8F2, dim: 0x6272A4, accent: 0xBD93F9,
        hues: [
            .red: 0xFF5555, .orange: 0xFFB86C, .yellow: 0xF1FA8C, .green: 0x50FA7B, .cyan: 0x8BE9FD, .blue: 0x82AAFF,
            .purple: 0xBD93F9, .magenta: 0xFF79C6,
        ])

    private static let nord: Theme = Theme(
        "nord", background: 0x2E3440, raised: 0x434C5E, text: 0xECEFF4, dim: 0x616E88, accent: 0x88C0D0,
        hues: [
            .red: 0xBF616A, .orange: 0xD08770, .yellow: 0xEBCB8B, .green: 0xA3BE8C, .cyan: 0x8FBCBB, .blue: 0x81A1C1,
            .purple: 0xA99BD0, .magenta: 0xB48EAD,
        ])

    private static let gruvboxDark: Theme = Theme(
        "gruvbox-dark", background: 0x282828, raised: 0x504945, text: 0xEBDBB2, dim: 0x928374, accent: 0xFABD2F,
        hues: [
            .red: 0xFB4934, .orange: 0xFE8019, .yellow: 0xFABD2F, .green: 0xB8BB26, .cyan: 0x8EC07C, .blue: 0x83A598,
            .purple: 0xB16286, .magenta: 0xD3869B,
        ])

    private static let gruvboxLight: Theme = Theme(
        "gruvbox-light", background: 0xFBF1C7, raised: 0xD5C4A1, text: 0x282828, dim: 0x7C6F64, accent: 0x076678,
        hues: [
            .red: 0x9D0006, .orange: 0xAF3A03, .yellow: 0xB57614, .green: 0x79740E, .cyan: 0x427B58, .blue: 0x076678,
            .purple: 0x8F3F71, .magenta: 0xB16286,
        ])

    private static let solarizedDark: Theme = Theme(
        "solarized-dark", background: 0x002B36, raised: 0x073642, text: 0xEEE8D5, dim: 0x839496, accent: 0x268BD2,
        hues: solarizedHues)

    private static let solarizedLight: Theme = Theme(
        "solarized-light", background: 0xFDF6E3, raised: 0xEEE8D5, text: 0x073642, dim: 0x657B83, accent: 0x268BD2,
        hues: solarizedHues)

    private static let solarizedHues: [Color: RGB] = [
        .red: 0xDC322F, .orange: 0xCB4B16, .yellow: 0xB58900, .green: 0x859900, .cyan: 0x2AA198, .blue: 0x268BD2,
        .purple: 0x6C71C4, .magenta: 0xD33682,
    ]

    /// `raised` is the palette's shade for what lies just above the background.
    private init(_ name: String, background: RGB, raised: RGB, text: RGB, dim: RGB, accent: RGB, hues: [Color: RGB]) {
        var colors = hues
        colors[.background] = background
        colors[.text] = text
        colors[.dim] = dim
        colors[.accent] = accent
        colors[.rule] = raised
        colors[.inactiveSelection] = raised
        colors[.selectionText] = background
        colors[.inactiveSelectionText] = text
        colors[.failure] = hues[.red]
        colors[.warning] = hues[.yellow]
        colors[.match] = hues[.yellow]
        colors[.success] = hues[.green]
        self.init(name: name, colors: colors)
    }
}
