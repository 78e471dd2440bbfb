import Feeds
import FoundationEssentials
import Providers

extension SampleTMDb {
    /// What `discover` finds.
    func discover(among movies: [SampleMovie], query: [String: String]) -> [SampleMovie] {
        func isWithin(_ name: String, _ value: Double) -> Bool {
            let (least, most) = (query[name + ".gte"].flatMap(Double.init), query[name + ".lte"].flatMap(Double.init))
            return value >= least ?? value && value <= most ?? value
        }
        func hasAny(_ list: Substring, of numbers: [Int]) -> Bool {
            list.split { !$0.isNumber }.compactMap { Int($0) }.contains(where: numbers.contains)
        }
        let found = movies.filter { movie in
            let (genres, day) = (movie.genres.map(\.tmdbID), movie.releaseDate(now: now).isoDay)
            let shops = [.stream, .free].flatMap { movie.offers[$0] ?? [] }.map(\.tmdbID)
            let date = movie.run == nil ? "primary_release_date" : "first_air_date"
            let checks = [
                query["with_genres", default: ""].split(separator: ",").allSatisfy { hasAny($0, of: genres) },
                !hasAny(query["without_genres", default: ""][...], of: genres),
                query["with_watch_providers"].map { hasAny($0[...], of: shops) } ?? true,
                day >= query[date + ".gte"] ?? day && day <= query[date + ".lte"] ?? day,
                isWithin("vote_average", movie.rating ?? 0), isWithin("vote_count", Double(movie.votes)),
                isWithin("with_runtime", Double(movie.runtimeMinutes)),
            ]
            return !checks.contains(false)
        }
        return switch query["sort_by"] {
        case "vote_average.desc": found.sorted(on: { -($0.rating ?? 0) })
        case "primary_release_date.desc", "first_air_date.desc": found.sorted(on: \.daysSinceRelease)
        case "primary_release_date.asc", "first_air_date.asc": found.sorted(on: { -$0.daysSinceRelease })
        case "title.asc", "name.asc": found.sorted(on: \.title)
        default: found.sorted(on: { -$0.popularity })
        }
    }

    var shops: JSONObject {
        [
            "results": SampleMovie.Shop.allCases.map {
                ["provider_id": $0.tmdbID, "provider_name": $0.rawValue] as JSONObject
            }
        ]
    }

    func person(numbered number: Int) -> JSONObject? {
        guard let name = SampleMovie.people.first(where: { SampleMovie.number(of: $0) == number }) else { return nil }
        let titles = SampleMovie.all + SampleMovie.series
        let cast = titles.compactMap { movie in
            movie.cast.first { $0.actor == name }.map { row(movie).adding(["character": $0.character]) }
        }
        let crew = titles.filter { $0.director == name }.map { movie in
            row(movie).adding(["department": "Directing", "job": "Director"])
        }
        return [
            "id": number, "name": name, "biography": SampleMovie.biography(of: name),
            "birthday": "\(1960 + number % 30)-0\(1 + number % 9)-1\(number % 10)", "place_of_birth": "Sallow Junction",
            "known_for_department": crew.isEmpty ? "Acting" : "Directing",
            "combined_credits": ["cast": cast, "crew": crew] as JSONObject,
        ]
    }

    // MARK: Series

    /// The fields that a series has beyond a movie's.
    func fields(of run: SampleMovie.Run, in series: SampleMovie) -> JSONObject {
        let episodes = run.seasons.indices.flatMap { self.episodes(of: series, season: $0 + 1) }
        let seasons = run.seasons.indices.compactMap { self.season($0 + 1, of: series) }
        return [
            "status": run.hasEnded ? "Ended" : "Returning Series", "seasons": seasons,
            "created_by": [["id": SampleMovie.number(of: series.director), "name": series.director] as JSONObject],
            "last_episode_to_air": episodes.last { $0.date <= now }?.fields,
            "next_episode_to_air": episodes.first { $0.date > now }?.fields,
        ]
    }

    func season(_ number: Int, of series: SampleMovie) -> JSONObject? {
        let episodes = episodes(of: series, season: number)
        guard let first = episodes.first else { return nil }
        return [
            "season_number": number, "episode_count": episodes.count, "air_date": first.date.isoDay,
            "episodes": episodes.map(\.fields),
        ]
    }

    private func episodes(of series: SampleMovie, season: Int) -> [(date: Date, fields: JSONObject)] {
        guard let seasons = series.run?.seasons, seasons.indices.contains(season - 1) else { return [] }
        return seasons[season - 1].enumerated().map { index, episode in
            let date = series.releaseDate(now: now) + TimeInterval(((season - 1) * 365 + index * 7) * 86_400)
            let fields: JSONObject = [
                "season_number": season, "episode_number": index + 1, "name": episode.key, "overview": episode.value,
                "air_date": date.isoDay, "runtime": series.runtimeMinutes,
            ]
            return (date, fields)
        }
    }
}
