/// One thing that an article may have or be. `is:read` and `before:` are the negations of two of these.
package enum QueryTerm: Hashable, Sendable {
    /// Words in the title, the summary, the text or the author's name.
    case words(SearchTerm)
    case title(SearchTerm)
    case author(SearchTerm)
    /// The name of any source that carries the article.
    case source(SearchTerm)
    /// The path of any folder that holds a feed that carries it.
    case folder(SearchTerm)
    case tag(SearchTerm)
    case note(SearchTerm)
    case hasNote
    case unread
    case saved
    case audio
    case video
    case since(QueryDate)
}
