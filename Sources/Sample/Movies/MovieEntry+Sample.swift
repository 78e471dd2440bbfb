import Providers

extension MovieEntry {
    /// The sample's two lists. Some rows were imported by their titles, and one of those has no year to be sure by.
    static let sample: [MovieEntry] = [
        MovieEntry(Movie(id: "lost property ()", title: "Lost Property"), match: .waiting),
        entry(for: "The Quiet Carriage"), entry(for: "The Paper Lantern Post"), entry(for: "Goose of War"),
        entry(for: "The Night Ferry"), entry(for: SampleMovie.upcoming.first?.title),
        MovieEntry(
            Movie(id: "our wedding (2011)", title: "Our Wedding", year: 2011), viewing: Viewing(rating: 10),
            match: .waiting),
        entry(for: "Yesterday’s Weather", viewing: Viewing(rating: 9)),
        entry(for: "Salt and Static", viewing: Viewing(rating: 6)), entry(for: "Second Violin", viewing: Viewing()),
    ].compactMap(\.self)

    private static func entry(for title: String?, viewing: Viewing? = nil) -> MovieEntry? {
        guard let sample = (SampleMovie.all + SampleMovie.series).first(where: { $0.title == title }) else {
            return nil
        }
        let kind: Movie.Kind = sample.run == nil ? .movie : .series
        let id = Movie.id(ofTMDb: UInt(sample.id), kind: kind)
        return MovieEntry(Movie(id: id, kind: kind, title: sample.title, synopsis: sample.synopsis), viewing: viewing)
    }
}
