/// The user's choice of how pictures are drawn.
package enum PictureMode: String, CaseIterable, Sendable {
    case auto, off, cells, sixel, kitty, iterm2
}

package enum ThumbnailMode: String, CaseIterable, Sendable {
    /// On where there are real pixels.
    case auto
    case on, off
}
