import Feeds
import Providers

/// The application's tabs, in order. The raw value is the name that `--tab` takes.
package enum Tab: String, CaseIterable, Sendable {
    case today, news, sources, movies
    case hackerNews = "hn"
    case weather, photos, game

    /// The digit that leads to the tab.
    package var number: Int { Self.allCases.firstIndex(of: self) ?? 0 }

    /// The services whose API keys add to this tab.
    package var servicesWithKeys: [Service] {
        switch self {
        case .news, .sources: [.newsAPI]
        case .movies: [.tmdb]
        case .today, .hackerNews: []
        case .weather: [.openWeatherMap]
        case .photos: [.unsplash, .pixabay]
        case .game: [.unsplash]
        }
    }

    /// The tab that is `offset` places on, going round at the ends.
    package func advanced(by offset: Int) -> Tab {
        let tabs = Self.allCases
        let index = tabs.firstIndex(of: self) ?? 0
        return tabs[(index + offset + tabs.count) % tabs.count]
    }
}
