import Feeds
import Foundation
import Library
import Providers
import Reactive
import Search

@testable import TUI
@testable import ViewModels

/// Any text is a query of articles, of movies and of Hacker News, and can be drawn in the field with its advice.
@MainActor
func checkQuery(_ typed: String) {
    let text = String(typed.prefix(TextField.maximumLength))
    for query in [Query(text), Query(typing: text)] {
        show(query.mistake?.message)
        let filter = ArticleFilter(.following, query: query)
        requireAnswer(from: fuzzedLibrary.rows(matching: filter, at: .start, count: 5))
        requireAnswer(from: fuzzedLibrary.count(matching: ArticleFilter(.everything, query: query)))
    }

    let movies = TypedMovieFilter(text, ownStreamers: ["Quayflix"])
    for mistake in movies.mistakes { show(mistake.message) }
    _ = movies.filter.apply(to: [Movie(id: "tt1", title: "Night Boat", year: 1994, link: nil)])

    let stories = StorySearch(text)
    show(stories.mistake(at: Date(timeIntervalSince1970: 1_773_561_600)))
    _ = stories.text(without: [.sort])
    _ = Keywords.of(text)

    let names: [QueryField: [String]] = [.source: ["Quay News"], .folder: ["Coast/Towns"], .tag: ["later"]]
    draw(text, helpedBy: QueryFieldViewModel(names: Just(names)))
    draw(text, helpedBy: QueryFieldViewModel(streamers: Just(["Quayflix"]), ownStreamers: []))
}

/// Whatever newsboat's files are turned into, the settings that are printed for pasting have to load.
@MainActor
func checkNewsboat(_ text: String) {
    let translator = FilterTranslator(
        feedNames: ["https://quay.example/feed": "Quay News"], flags: NewsboatFlags(inUse: []))
    var converter = NewsboatConverter(translator: translator)
    for line in NewsboatLine.lines(of: text, joinsContinued: true).prefix(40) {
        converter.addSource(line, in: "urls", otherwise: "it is not a web address")
        converter.addSetting(line, in: "config")
    }
    for skipped in converter.skipped { show(skipped.text + skipped.reason) }
    for watch in converter.watches {
        precondition(Query(watch.text).mistake == nil, "\(watch.text) is not a query.")
    }
    requireUsableSettings(converter.settings.lines().joined(separator: "\n"))
}

@MainActor
private func draw(_ text: String, helpedBy help: QueryFieldViewModel) {
    let field = TextField(queries: help)
    field.isFocused = true
    field.insert(text)
    field.action(forKey: .tab)?.perform()
    var frame = Frame(size: Size(width: 60, height: 1), now: .distantPast)
    field.draw(placeholder: "", in: frame.canvas.bounds, on: &frame)
    requireHarmless(frame.canvas.text)
}
