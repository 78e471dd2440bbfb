/// The user's choice of how pictures are drawn.
package enum PictureMode: String, CaseIterable, Sendable {
    case auto, off, cells, sixel, kitty, iterm2
}

/// The user's choice of whether list rows show pictures.
package enum ThumbnailMode: String, CaseIterable, Sendable {
    /// Thumbnails are on where the terminal draws real pixels.
    case auto
    case on, off
}
