import Feeds
import Library
import Reactive
import Search

/// Mutes a typed word or an article's source, and lists the mutes so that they can be lifted.
@MainActor
package final class MutesViewModel: ObservableObject {
    package struct Option: Equatable {
        package var mute: Mute
        package var isMuted: Bool
    }

    @Published package var word: String = ""
    /// What could be muted, and then the mutes that match what is typed.
    @Published package private(set) var options: [Option] = []

    private let articles: ArticleStore

    /// The source is offered until a word is typed.
    init(source: String?, articles: ArticleStore) {
        self.articles = articles
        $word.map(\.collapsingSpaces)
            .combineLatest(articles.observeMutes().prepend([]))
            .map { word, mutes in
                let offered: Mute? = word.isEmpty ? source.map(Mute.source) : .word(word)
                let new = [offered].compactMap { $0 }.filter { !mutes.contains($0) }
                let existing = mutes.matching(SearchText(word), by: \.name)
                return new.map { Option(mute: $0, isMuted: false) } + existing.map { Option(mute: $0, isMuted: true) }
            }
            .assign(to: &$options)
    }

    package func toggle(_ option: Option) {
        articles.setMuted(!option.isMuted, option.mute)
    }
}

extension Mute {
    package var name: String {
        switch self {
        case .word(let word): "the word “\(word)”"
        case .source(let source): source
        }
    }
}
