import Feeds
import FoundationEssentials
import Providers
import ViewModels

extension Router {
    /// What can be done to a movie, in a list or on its page.
    func action(for command: KeyCommand, on movie: Movie, among neighbours: MovieNeighbours?, marker: some MovieMarking)
        -> Action?
    {
        switch command {
        case .open:
            return action("details", to: .movie(movie, among: neighbours))
        case .save:
            let isOn = marker.marks.isOnWatchlist(movie)
            return Action(isOn ? "unsave" : "save", help: isOn ? "take off the watchlist" : "add to the watchlist") {
                marker.toggleWatchlist(movie)
            }
        case .toggleRead:
            return Action("seen", help: "mark as seen, and rate") { go(to: .viewing(of: movie)) }
        case .edit:
            guard let entry = marker.marks.entry(for: movie), entry.isByTitle else { return nil }
            return Action(entry.match == .sure ? nil : "match", help: "say which movie it is") { go(to: .match(entry)) }
        case .play:
            return Action(help: "play the trailer") { go(to: .trailer(of: movie)) }
        case .showSimilar:
            return action(to: .related(.similar(to: movie)))
        case .searchNews:
            return action(to: .newsSearch(movie.title))
        default:
            return action(for: command, link: movie.link) ?? action(for: command, handing: .movie(movie))
        }
    }
}
