import Feeds
import FoundationEssentials
import Reactive
import TUI

extension Command {
    static let read: Command = Command(
        name: "read",
        summary: "Print the article on a web page",
        parameters: [.page, .plain],
        examples: ["https://example.com/story", "saved.html --plain"],
        run: readPage
    )

    @MainActor
    private static func readPage(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let place = context.invocation[.page] else { throw .usage("Name a page's file or address.", of: .read) }
        guard let address = WebAddress(place) else {
            try show(article(inFile: place), in: context)
            return Just(ExitStatus.done).eraseToAnyPublisher()
        }
        // An article seldom changes, so a stored copy of any age will do.
        return try context.makeContainer().providers.pages.page(at: address, reach: .anywhere, freshness: .recent)
            .first()
            .mapError { failure(for: $0, in: context) }
            .finish { answer throws(Failure) in try show(answer.value, in: context) }
    }

    private static func article(inFile path: String) throws(Failure) -> ExtractedPage {
        let data = try Data(file: path, limit: HTMLLimit.mostBytes)
        do {
            return try Extractor.article(in: data, contentType: nil, address: nil)
        } catch {
            throw Failure(["\(path) gave no article.", error.message])
        }
    }

    @MainActor
    private static func show(_ page: ExtractedPage, in context: Context) throws(Failure) {
        let document = Document(html: page.html, base: nil)
        let isPlain = context.invocation.has(.plain)
        try Console.print(isPlain ? document.plainText + "\n" : document.printed(title: page.title))
    }

    @MainActor
    private static func failure(for error: ServiceError, in context: Context) -> Failure {
        let host = error.service.name
        if error.kind == .offline, context.isOffline {
            return Failure(["\(host) was not asked, because of --offline.", "Leave that out to fetch the page."])
        }
        let cause = error.kind == .unreadableAnswer ? "\(host) gave no article." : error.cause
        return Failure([cause, error.message].compactMap { $0 })
    }
}

extension Parameter {
    fileprivate static let page: Parameter = .required("FILE|URL", .file, "A web page, or - for standard input")
    fileprivate static let plain: Parameter = .flag("--plain", "Print the body alone, unwrapped, with no link numbers")
}
