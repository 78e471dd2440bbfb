extension String {
    /// A description or a list of tags as a title: begun with a capital, and of a title's length.
    var asPhotoTitle: String {
        let limit = 200
        return prefix(1).uppercased() + prefix(limit).dropFirst() + (count > limit ? "…" : "")
    }
}
