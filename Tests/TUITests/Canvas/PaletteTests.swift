import Testing

@testable import TUI

struct PaletteTests {
    /// A background that a terminal may have, with its own colour for text.
    private typealias Ground = (background: RGB, text: RGB)

    private static let black: Ground = (0x000000, 0xE5E5E5)
    private static let white: Ground = (0xFFFFFF, 0x000000)
    private static let grounds: [Ground] = [
        black, white, (0x16161E, 0xD0D0D8), (0x2E3440, 0xD8DEE9), (0x300A24, 0xFFFFFF), (0xFDF6E3, 0x073642),
    ]

    /// Every way that text can be styled: each role, plain or emphasised, on the ground and on both bars.
    private static let styles: [Style] = {
        let others: Set<Color> = [.background, .rule, .selectionText, .inactiveSelection, .inactiveSelectionText]
        let emphases: [Style.Attributes] = [[], .bold, .dim, .reverse, [.bold, .reverse], [.dim, .reverse]]
        return Color.allCases.filter { !others.contains($0) }.flatMap { role in
            [Color.text, .selection, .inactiveSelection].flatMap { background in
                emphases.map { Style(foreground: role, background: background, attributes: $0) }
            }
        }
    }()

    @Test func contrastIsAsWCAGDefinesIt() {
        #expect(RGB.black.contrast(with: .white) == 21)
        #expect(abs(RGB(0x767676).contrast(with: .white) - 4.54) < 0.005)
        #expect(abs(Ink.indexed(12).rgb.contrast(with: 0x16161E) - 3.8) < 0.05)
        #expect([Ink.indexed(208), .indexed(243), .indexed(231)].map(\.rgb) == [0xFF8700, 0x767676, 0xFFFFFF])
    }

    @Test(arguments: Theme.all.map(\.name), ColorDepth.allCases)
    func allTextCanBeRead(name: String, depth: ColorDepth) throws {
        let theme = try #require(Theme.named(name))
        for ground in Self.grounds {
            #expect(faintStyles(in: Palette(theme: theme, depth: depth, ground: ground.background), on: ground) == [])
        }
        let unknowing = Palette(theme: theme, depth: depth, ground: nil)
        #expect(faintStyles(in: unknowing, on: Self.black) + faintStyles(in: unknowing, on: Self.white) == [])
    }

    @Test(arguments: Theme.all.map(\.name), ColorDepth.allCases)
    func onlyColoursThatTheTerminalHasAreUsed(name: String, depth: ColorDepth) throws {
        let inks = Palette(theme: try #require(Theme.named(name)), depth: depth, ground: .black).inks
        #expect(inks.values.allSatisfy(depth.has))
        #expect((inks[.accent] == nil) == (depth == .none))
    }

    @Test(arguments: Theme.all.map(\.name), [ColorDepth.indexed, .trueColor])
    func withEnoughColoursEachMeaningLooksDifferent(name: String, depth: ColorDepth) throws {
        for ground in Self.grounds {
            let palette = Palette(theme: try #require(Theme.named(name)), depth: depth, ground: ground.background)
            let depths = (0..<7).map { palette.pen(for: .hue(atDepth: $0)).foreground }
            #expect(zip(depths, depths.dropFirst()).allSatisfy { $0 != $1 })
            #expect(contrast(of: .dim, in: palette, on: ground) * 1.5 < contrast(of: .plain, in: palette, on: ground))

            let behind = palette.inks[.background]?.rgb ?? ground.background
            let strong = try #require(palette.inks[.selection]).rgb.contrast(with: behind)
            let weak = try #require(palette.inks[.inactiveSelection]).rgb.contrast(with: behind)
            #expect(strong >= 4.5 && (1.2...2).contains(weak))
        }
    }

    @Test func withNoColourTheBarIsReversedAndAMatchStillShowsInIt() {
        let palette = Palette(theme: .terminal, depth: .none, ground: nil)
        let bar = Style(background: .selection)
        #expect(palette.pen(for: bar) == Palette.Pen(attributes: .reverse))
        #expect(!palette.pen(for: bar.adding(.match)).attributes.contains(.reverse))
        #expect(palette.pen(for: Style(background: .inactiveSelection)) == Palette.Pen(attributes: .bold))
    }

    @Test func theBarGivesWayUnderADialog() {
        let palette = Palette(theme: .terminal, depth: .indexed, ground: .black)
        let dimmed = palette.pen(for: Style(background: .selection).adding(.dim))
        #expect(dimmed == palette.pen(for: Style(background: .inactiveSelection)))
    }

    @Test func theUsersColoursAreKeptAndTheRestAreFittedToThem() {
        var theme = Theme.terminal
        theme.overrides = [.accent: .indexed(17), .background: .exact(0xFFFFEE), .dim: .exact(0xDDDDDD)]
        let inks = Palette(theme: theme, depth: .trueColor, ground: .black).inks
        #expect(inks[.dim] == .exact(0xDDDDDD) && inks[.link] == .indexed(17) && inks[.selection] == .indexed(17))
        #expect(inks[.selectionText]?.rgb == .white && inks[.text]?.rgb.isDark == true)
        #expect(Palette(theme: theme, depth: .indexed, ground: nil).inks[.dim] == .indexed(253))
    }

    @Test func temperaturesRunFromColdToWarm() {
        let hues = [-20, 0, 5, 12, 18, 25, 40].map { Style.temperature($0).foreground }
        #expect(hues == [.purple, .blue, .cyan, .green, .yellow, .orange, .red])
    }

    private func faintStyles(in palette: Palette, on ground: Ground) -> [Style] {
        Self.styles.filter { contrast(of: $0, in: palette, on: ground) < 4.5 }
    }

    /// Draws as xterm does, where bold brightens the first eight colours and faint text has two thirds of the light.
    private func contrast(of style: Style, in palette: Palette, on ground: Ground) -> Double {
        let pen = palette.pen(for: style)
        var text = pen.foreground?.rgb ?? ground.text
        if pen.attributes.contains(.bold), case .indexed(let index)? = pen.foreground, index < 8 {
            text = Ink.indexed(index + 8).rgb
        }
        // In the terminal's own colours, faintness is the terminal's choice, and only black and white are vouched for.
        if pen.attributes.contains(.dim), pen.foreground != nil || [.black, .white].contains(ground.background) {
            text = text.mixed(with: .black, part: 1 / 3)
        }
        return text.contrast(with: pen.background?.rgb ?? ground.background)
    }
}
