import Pictures

/// How far a picture has come.
package enum PictureState: Equatable, Sendable {
    /// Nothing has asked for it.
    case absent
    case loading
    case loaded(Bitmap)
    case failed
}
