import Feeds
import Library

/// Why newsreel could not do what was asked: the cause first, and then whatever helps.
struct Failure: Error, Equatable {
    let lines: [String]
    let status: Int32

    init(_ lines: [String], status: Int32 = 1) {
        self.lines = lines
        self.status = status
    }

    init(_ error: LibraryError) {
        self.init(error.paragraphs)
    }

    /// Names the first few of some ids and links that the library has no article for.
    static func unknownArticles(_ names: [String]) -> Failure {
        let shown = names.prefix(10).map { "\"\($0.withoutLogins.shortened(to: 200))\"" }
        let rest = names.count > shown.count ? ["and \((names.count - shown.count).grouped) more"] : []
        guard names.count > 1 else { return Failure(["No stored article has the id or link \(shown.joined())."]) }
        return Failure(["No stored article has these ids or links:"] + shown + rest)
    }

    static func usage(_ mistake: String, of command: Command) -> Failure {
        Failure([mistake, "See \(command.title) --help."], status: 2)
    }
}
