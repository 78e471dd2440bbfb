import Feeds
import FoundationEssentials

/// Somebody in a movie's credits.
package struct Person: Hashable, Sendable {
    package var name: String
    /// TMDb's number. Cinemeta gives names alone.
    package var id: UInt?

    package init(name: String, id: UInt? = nil) {
        self.name = name
        self.id = id
    }
}

/// What is known of a person, and what they have worked on.
package struct Filmography: Sendable {
    package struct Credit: Hashable, Sendable {
        package var movie: Movie
        /// The kind of work, such as "Acting" or "Directing".
        package var department: String
        /// The character or the job.
        package var role: String?
    }

    static let acting: String = "Acting"
    static let directing: String = "Directing"
    /// Interviews and award shows, which would bury an actor's movies.
    static let appearances: String = "Appearances"

    /// Each title once, with the work that the person is known for first, and the newest first within each kind.
    package let credits: [Credit]
    package var biography: String?
    package var birthday: Date?
    package var deathday: Date?
    package var birthplace: String?

    /// A title with several credits has all their roles, under the department that comes first.
    init(credits: [Credit], knownFor: String? = nil) {
        let leading = [knownFor, Self.directing, Self.acting, "Writing"]
        let standing = { (credit: Credit) in
            let rank = credit.department == Self.appearances ? .max : leading.firstIndex(of: credit.department)
            let age = credit.movie.releaseDate.map { -$0.timeIntervalSince1970 }
            return (rank ?? leading.count, credit.department, -(credit.movie.year ?? 0), age ?? 0)
        }
        let ordered = credits.sorted { standing($0) < standing($1) }
        let byTitle = Dictionary(grouping: ordered, by: \.movie.id)
        self.credits = ordered.distinct(by: \.movie.id).map { credit in
            let roles = byTitle[credit.movie.id, default: []].compactMap(\.role).distinct(by: \.self)
            return Credit(
                movie: credit.movie, department: credit.department, role: roles.joined(separator: ", ").nonEmpty)
        }
    }
}
