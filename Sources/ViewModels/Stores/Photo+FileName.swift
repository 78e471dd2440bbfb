import Providers

extension Photo {
    /// A name for the photo's file, with only letters, digits and hyphens, and no extension:
    /// `harbour-at-dusk-unsplash-Xy12`.
    var fileName: String {
        let words = title.lowercased().wordsForFileName(byteLimit: 80)
        let origin = id.wordsForFileName(byteLimit: 60)
        return (words == origin ? origin : words + origin).joined(separator: "-")
    }
}
