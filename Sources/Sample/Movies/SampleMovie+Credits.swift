extension SampleMovie {
    /// Everybody in the credits. A person's number is their place here.
    static let people: [String] = Set((all + series).flatMap { [$0.director] + $0.cast.map(\.actor) }).sorted()

    static func number(of name: String) -> Int { 990_000_000 + (people.firstIndex(of: name) ?? 0) }

    /// A few sentences that the credits bear out.
    static func biography(of name: String) -> String {
        let directed = (all + series).filter { $0.director == name }
        let titles = directed.isEmpty ? (all + series).filter { $0.cast.contains { $0.actor == name } } : directed
        let first = titles.max { $0.daysSinceRelease < $1.daysSinceRelease }?.title ?? ""
        return """
            \(name) is an invented \(directed.isEmpty ? "actor" : "director"), who came to the screen with \(first) \
            after some years behind the counter of a ferry's café, and still brings a flask to every set.
            """
    }
}
