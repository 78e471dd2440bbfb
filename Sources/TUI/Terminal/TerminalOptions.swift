/// What the settings say about how to use the terminal.
package struct TerminalOptions: Sendable {
    package var usesColor: Bool
    package var usesMouse: Bool
    package var theme: Theme = .terminal
    package var pictures: PictureMode = .auto
    package var thumbnails: ThumbnailMode = .auto

    package init(usesColor: Bool = true, usesMouse: Bool = true) {
        self.usesColor = usesColor
        self.usesMouse = usesMouse
    }
}
