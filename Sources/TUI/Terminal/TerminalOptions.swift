/// What the settings say about how to use the terminal.
package struct TerminalOptions: Sendable {
    package var usesColor: Bool
    package var usesMouse: Bool
    /// Bright blue is the one colour of the usual palettes that reads on both black and white.
    package var accent: UInt8 = 12
    package var pictures: PictureMode = .auto
    package var thumbnails: ThumbnailMode = .auto

    package init(usesColor: Bool = true, usesMouse: Bool = true) {
        self.usesColor = usesColor
        self.usesMouse = usesMouse
    }
}
