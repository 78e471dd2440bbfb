import Feeds

/// A movie query as it was read. A term that cannot be used is left out, and `mistakes` says why.
package struct TypedMovieFilter: Sendable {
    package struct Mistake: Sendable {
        package let term: MovieTerm
        package let message: String
    }

    /// A range that is open at one end reaches to these.
    static let years: ClosedRange<Int> = 1800...2200
    static let ratings: ClosedRange<Double> = 0...10
    static let minutes: ClosedRange<Int> = 1...10_000

    package let terms: [MovieTerm]
    package private(set) var filter: MovieFilter = MovieFilter()
    package private(set) var mistakes: [Mistake] = []
    /// The genre that the words were taken for, because they are just its name.
    package private(set) var impliedGenre: Genre?

    /// `ownStreamers` are the services that `on:mine` stands for.
    package init(_ text: String, ownStreamers: [String] = []) {
        terms = MovieTerm.terms(in: text)
        for term in terms {
            guard let field = term.field, let message = add(term, of: field, ownStreamers: ownStreamers) else {
                continue
            }
            mistakes.append(Mistake(term: term, message: message))
        }
        let words = terms.filter { $0.field == nil }
        filter.words = words.map(\.value).joined(separator: " ").trimmed
        let isBare = !words.contains(where: \.isQuoted) && filter.words.allSatisfy { $0.isLetter || " -".contains($0) }
        if isBare, !filter.words.hasPrefix("-"), let genre = Genre.named(filter.words).first {
            (impliedGenre, filter.words) = (genre, "")
            filter.genres.append([genre])
        }
    }

    /// Returns what is wrong with the term, if anything.
    private mutating func add(_ term: MovieTerm, of field: MovieTerm.Field, ownStreamers: [String]) -> String? {
        guard !term.isNegated || field == .genre || field == .is else { return "\(field.label) cannot be negated." }
        let value = term.value.lowercased()
        let values = value.split(separator: ",").map { String($0).trimmed }
        if field == .on, values.contains(MovieFilter.ownStreamers), ownStreamers.isEmpty {
            return "on:mine needs your services in the settings, as in streaming = Netflix, MUBI."
        }
        let isRead =
            switch field {
            case .genre: addGenres(values, isNegated: term.isNegated)
            case .year: narrow(\.years, to: Self.years(value))
            case .rating:
                narrow(\.ratings, to: Self.range(value, within: Self.ratings) { ($0, Self.ratings.upperBound) })
            case .runtime:
                narrow(\.minutes, to: Self.range(value, within: Self.minutes) { (Self.minutes.lowerBound, $0) })
            case .on: addStreamers(values.flatMap { $0 == MovieFilter.ownStreamers ? ownStreamers : [$0] })
            case .sort: setSort(value)
            case .is: addState(value, isNegated: term.isNegated)
            }
        guard !isRead else { return nil }
        return "\(field.label) takes \(field.expectation)" + (value.isEmpty ? "." : ", not “\(term.value)”.")
    }

    /// Two terms of one field both hold if they can. Otherwise the later does.
    private mutating func narrow<Value>(
        _ part: WritableKeyPath<MovieFilter, ClosedRange<Value>?>, to range: ClosedRange<Value>?
    ) -> Bool {
        guard let range else { return false }
        let earlier = filter[keyPath: part] ?? range
        filter[keyPath: part] = earlier.overlaps(range) ? earlier.clamped(to: range) : range
        return true
    }

    private mutating func addGenres(_ names: [String], isNegated: Bool) -> Bool {
        let genres = names.compactMap(Genre.init(typed:))
        guard !genres.isEmpty, genres.count == names.count else { return false }
        if isNegated { filter.excludedGenres += genres } else { filter.genres.append(genres) }
        return true
    }

    private mutating func addStreamers(_ names: [String]) -> Bool {
        filter.streamers += names
        return !names.isEmpty
    }

    private mutating func addState(_ value: String, isNegated: Bool) -> Bool {
        switch value {
        case "movie", "film": filter.kind = isNegated ? .series : .movie
        case "series", "tv": filter.kind = isNegated ? .movie : .series
        case "seen": filter.isSeen = !isNegated
        case "unseen": filter.isSeen = isNegated
        case "doubtful": filter.isDoubtful = !isNegated
        default: return false
        }
        return true
    }

    private mutating func setSort(_ value: String) -> Bool {
        let name = ["year", "date"].contains(value) ? MovieFilter.Sort.newest.rawValue : value
        guard !name.isEmpty, let sort = MovieFilter.Sort.allCases.first(where: { $0.rawValue.hasPrefix(name) }) else {
            return false
        }
        filter.sort = sort
        return true
    }

    private static func years(_ value: String) -> ClosedRange<Int>? {
        guard value.hasSuffix("0s") else { return range(value, within: years) { ($0, $0) } }
        return Int(value.dropLast()).flatMap { years.contains($0) ? $0...$0 + 9 : nil }
    }

    /// Reads `1..2`, `1..`, `..2` or `1-2`. `alone` says what one number means.
    private static func range<Value: Comparable & LosslessStringConvertible>(
        _ text: String, within limits: ClosedRange<Value>, alone: (Value) -> (Value, Value)
    ) -> ClosedRange<Value>? {
        let ends = text.replacing("..", with: "-").pieces(between: "-")
        let numbers = ends.map { Value($0).flatMap { limits.contains($0) ? $0 : nil } }
        guard ends.count <= 2, numbers.contains(where: { $0 != nil }),
            zip(ends, numbers).allSatisfy({ $0.isEmpty || $1 != nil })
        else { return nil }
        let (first, last) = (numbers.first ?? nil, numbers.last ?? nil)
        let (low, high) = (first ?? limits.lowerBound, last ?? limits.upperBound)
        let bounds = ends.count == 1 ? alone(low) : (min(low, high), max(low, high))
        return ClosedRange(uncheckedBounds: bounds)
    }
}
