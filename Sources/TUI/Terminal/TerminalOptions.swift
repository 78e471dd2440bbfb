package struct TerminalOptions: Sendable {
    package var usesColor: Bool
    package var usesMouse: Bool

    package init(usesColor: Bool = true, usesMouse: Bool = true) {
        self.usesColor = usesColor
        self.usesMouse = usesMouse
    }
}
