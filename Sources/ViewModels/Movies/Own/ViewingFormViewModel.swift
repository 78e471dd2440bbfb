import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// Marks a movie as seen, with a rating and a day, or takes the mark away.
package final class ViewingFormViewModel: FormViewModel {
    private let movie: Movie
    private let store: MovieStore
    private let viewing: MovieEntry.Viewing?

    init(_ movie: Movie, viewing: MovieEntry.Viewing?, store: MovieStore, now: Date) {
        self.movie = movie
        self.store = store
        self.viewing = viewing
        let today = LocalTime(now)
        let day = viewing == nil ? Date(year: today.year, month: today.month, day: today.day) : viewing?.day
        super.init(
            title: "Seen: \(movie.fullTitle)",
            values: [.rating: viewing?.rating?.description ?? "", .day: day?.isoDay ?? "", .mark: "keep"],
            focus: .rating)
    }

    package override var fields: [FormField] {
        let always = [
            FormField(id: .rating, kind: .text(placeholder: "1 to 10"), help: "Your own rating, which can stay empty."),
            FormField(id: .day, kind: .text(placeholder: "2026-12-01"), help: "When you saw it, if you know."),
        ]
        let mark = FormField(id: .mark, kind: .choice(["keep", "remove"]), help: "Remove takes it off the seen list.")
        return viewing == nil ? always : always + [mark]
    }

    package override var verb: String { isChanged(.mark) ? "remove" : "mark as seen" }

    override func save() throws(Refusal) -> AnyPublisher<Void, Refusal> {
        if isChanged(.mark) {
            store.setViewing(nil, of: movie)
        } else {
            var viewing = viewing ?? MovieEntry.Viewing()
            viewing.rating = try read(.rating, as: Self.rating)
            viewing.day = try read(.day, as: Self.day)
            store.setViewing(viewing, of: movie)
        }
        return try super.save()
    }

    private static func rating(_ typed: String) throws(BadValue) -> Int? {
        guard let text = typed.plainLine else { return nil }
        guard let rating = Int(text), (1...10).contains(rating) else {
            throw BadValue("Give a whole number from 1 to 10, or nothing.")
        }
        return rating
    }

    private static func day(_ typed: String) throws(BadValue) -> Date? {
        guard let text = typed.plainLine else { return nil }
        guard let day = Date(isoDay: text), day.isoDay == text else {
            throw BadValue("Give a day such as 2026-12-01, or nothing.")
        }
        return day
    }
}

extension FormField.ID {
    fileprivate static let rating: Self = Self("Rating")
    fileprivate static let day: Self = Self("Day")
    fileprivate static let mark: Self = Self("Mark")
}
