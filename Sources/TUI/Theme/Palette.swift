/// A theme fitted to one terminal: for each role, an ink that the terminal has and that can be read on its ground.
///
/// A role for which there is no such ink is drawn as ordinary text, since nothing is told by colour alone.
struct Palette {
    /// How a style is drawn. A nil ink is the terminal's default.
    struct Pen: Equatable {
        var foreground: Ink?
        var background: Ink?
        var attributes: Style.Attributes
    }

    private let theme: Theme
    private let depth: ColorDepth
    /// Every colour that may be behind the text.
    private var grounds: [RGB]
    private(set) var inks: [Color: Ink] = [:]

    /// `ground` is the terminal's own background. While that is unknown, text has to suit both black and white.
    init(theme: Theme, depth: ColorDepth, ground: RGB?) {
        self.theme = theme
        self.depth = depth
        let background = theme.overrides[.background] ?? theme.colors[.background].map(Ink.exact)
        inks[.background] = background.flatMap { depth.nearest(to: $0) }
        grounds = (inks[.background]?.rgb ?? ground).map { [$0] } ?? [.black, .white]
        // A role comes after its parent, and after the bar that it is written on.
        for role in Color.allCases where role != .background { inks[role] = ink(for: role) }
    }

    // MARK: Drawing

    func pen(for style: Style) -> Pen {
        var pen =
            switch style.background {
            // A dialog dims the screen beneath, whose bar then gives way to the dialog's own.
            case .selection where !style.attributes.contains(.dim): barPen(for: style)
            case .selection, .inactiveSelection: inactiveBarPen(for: style)
            default: textPen(for: style)
            }
        if pen.attributes.contains(.bold), !canBeBold(pen) { pen.attributes.remove(.bold) }
        return pen
    }

    private func textPen(for style: Style) -> Pen {
        var attributes = style.attributes
        var role = style.foreground
        if attributes.contains(.dim) || role == .rule {
            role = role == .rule && inks[.rule] != nil ? .rule : .dim
            attributes.subtract([.bold, .dim])
            // The terminal's own faintness is the last resort, because on a light ground it often changes nothing.
            if inks[role] == nil { attributes.insert(.dim) }
        }
        return Pen(foreground: inks[role] ?? inks[.text], background: inks[.background], attributes: attributes)
    }

    private func barPen(for style: Style) -> Pen {
        guard let bar = inks[.selection], let text = inks[.selectionText] else {
            return textPen(for: Style(attributes: style.attributes.symmetricDifference(.reverse)))
        }
        return Pen(foreground: text, background: bar, attributes: style.attributes)
    }

    private func inactiveBarPen(for style: Style) -> Pen {
        let attributes = style.attributes.subtracting(.dim)
        guard let bar = inks[.inactiveSelection], let text = inks[.inactiveSelectionText] else {
            return textPen(for: Style(foreground: .accent, attributes: attributes.union(.bold)))
        }
        return Pen(foreground: text, background: bar, attributes: attributes)
    }

    /// Many terminals draw the first eight colours brighter when they are bold, which can wash text out, and makes a
    /// reversed label outshine the selection.
    private func canBeBold(_ pen: Pen) -> Bool {
        guard case .indexed(let index)? = pen.foreground, index < 8 else { return true }
        guard !pen.attributes.contains(.reverse) else { return false }
        return suits(.indexed(index + 8), as: .text, on: pen.background.map { [$0.rgb] } ?? grounds)
    }

    // MARK: Choosing

    private func ink(for role: Color) -> Ink? {
        if let chosen = theme.overrides[role] { return depth.nearest(to: chosen) }
        if let parent = role.parent { return inks[parent] }
        if role == .text, inks[.background] == nil { return nil }

        let behind = grounds(behind: role)
        let isFit = { (ink: Ink) in suits(ink, as: role, on: behind) }
        // Sixteen colours hold nothing like a theme's shades, so there only its background counts.
        if depth >= .indexed, let color = theme.colors[role], let ground = behind.first {
            let legible = Self.strengthened(color, against: ground, to: role.contrast.lowerBound)
            if let ink = depth.nearest(to: .exact(legible), where: isFit) { return ink }
        }
        return role.terminalChoices.map(Ink.indexed).first { depth.has($0) && isFit($0) }
    }

    private func grounds(behind role: Color) -> [RGB] {
        let bar: Ink? =
            switch role {
            case .selectionText: inks[.selection]
            case .inactiveSelectionText: inks[.inactiveSelection]
            default: nil
            }
        return bar.map { [$0.rgb] } ?? grounds
    }

    private func suits(_ ink: Ink, as role: Color, on grounds: [RGB]) -> Bool {
        grounds.allSatisfy { role.contrast.contains(ink.rgb.contrast(with: $0)) }
    }

    /// Lightens or darkens a colour no more than it takes. Most palettes have a few that are too faint for text.
    private static func strengthened(_ color: RGB, against ground: RGB, to contrast: Double) -> RGB {
        let extreme: RGB = ground.isDark ? .white : .black
        let shades = stride(from: 0.0, to: 1, by: 0.02).lazy.map { color.mixed(with: extreme, part: $0) }
        return shades.first { $0.contrast(with: ground) >= contrast } ?? extreme
    }
}
