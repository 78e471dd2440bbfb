import Feeds
import FoundationEssentials

/// A person, with their credits in movies and in series.
struct TMDbPerson: Decodable {
    private enum CodingKeys: String, CodingKey {
        case name, biography, birthday, deathday
        case birthplace = "place_of_birth"
        case department = "known_for_department"
        case credits = "combined_credits"
    }

    struct Credits: Decodable {
        @Lenient var cast: Rows<Credit>?
        @Lenient var crew: Rows<Credit>?
    }

    struct Credit: Decodable {
        private struct Work: Decodable {
            @Lenient var character: String?
            @Lenient var department: String?
            @Lenient var job: String?
        }

        private static let selves: Set<Substring> = ["self", "himself", "herself", "themselves", "themself"]

        let credit: Filmography.Credit

        init(from decoder: any Decoder) throws {
            let work = try Work(from: decoder)
            let words = work.character?.lowercased().split { !$0.isLetter } ?? []
            let acting = words.contains(where: Self.selves.contains) ? Filmography.appearances : Filmography.acting
            credit = Filmography.Credit(
                movie: try TMDbMovie(from: decoder).movie, department: work.department?.plainLine ?? acting,
                role: (work.job ?? work.character)?.plainLine)
        }
    }

    let name: String
    @Lenient var biography: String?
    @Lenient var birthday: String?
    @Lenient var deathday: String?
    @Lenient var birthplace: String?
    @Lenient var department: String?
    @Lenient var credits: Credits?

    var filmography: Filmography {
        let all = [credits?.cast, credits?.crew].flatMap { $0?.all ?? [] }.map(\.credit)
        var filmography = Filmography(credits: all.filter { !$0.movie.title.isEmpty }, knownFor: department)
        filmography.biography = biography?.plainLine
        filmography.birthday = birthday.flatMap(Date.init(isoDay:))
        filmography.deathday = deathday.flatMap(Date.init(isoDay:))
        filmography.birthplace = birthplace?.plainLine
        return filmography
    }
}
