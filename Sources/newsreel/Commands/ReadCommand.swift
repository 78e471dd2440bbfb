import Feeds
import FoundationEssentials
import Library
import Reactive
import TUI
import ViewModels

extension Command {
    static let read: Command = Command(
        name: "read",
        summary: "Print a stored article, or the article on a web page",
        parameters: [.article] + Parameter.forms,
        alternatives: Parameter.forms,
        examples: ["https://example.com/story", "saved.html --plain", "5d1c07e2a94b36f8 --markdown"],
        run: readArticle
    )

    @MainActor
    private static func readArticle(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let name = context.invocation[.article] else {
            throw .usage("Name an article's id, or a page's file or address.", of: .read)
        }
        let reading: AnyPublisher<Reading, Failure>
        if let address = WebAddress(name) {
            reading = page(at: address, in: try context.makeContainer(), isOffline: context.isOffline)
        } else if ShortID(name.trimmed) != nil, !FileManager.default.fileExists(atPath: name) {
            let container = try context.makeContainer()
            reading = context.fillSample(container).flatMap {
                stored(name.trimmed, in: container, orElse: .unknownArticles([name.trimmed]))
            }
        } else {
            reading = Just(Reading(try page(inFile: name), at: nil)).setFailureType(to: Failure.self)
        }
        return reading.finish { reading throws(Failure) in try Console.print(text(of: reading, for: context.invocation))
        }
    }

    /// An article seldom changes, so a cached page of any age will do.
    @MainActor
    private static func page(at address: WebAddress, in container: AppContainer, isOffline: Bool)
        -> AnyPublisher<Reading, Failure>
    {
        container.providers.pages.page(at: address, reach: .anywhere, freshness: .recent)
            .first()
            .map { Reading($0.value, at: address) }
            .catch { error -> AnyPublisher<Reading, Failure> in
                let failure = failure(for: error, isOffline: isOffline)
                guard error.isUnreachable else { return Fail(error: failure).eraseToAnyPublisher() }
                return stored(address.text, in: container, orElse: failure).handleEvents(receiveOutput: { _ in
                    if !isOffline { Console.warn([error.cause, "This is the stored article."]) }
                })
            }
    }

    @MainActor
    private static func stored(_ name: String, in container: AppContainer, orElse failure: Failure)
        -> AnyPublisher<Reading, Failure>
    {
        container.makeExporter().record(named: name).mapError(Failure.init).flatMap { record in
            (record.flatMap(Reading.init).map(Result<Reading, Failure>.success) ?? .failure(failure)).publisher
        }
    }

    private static func page(inFile path: String) throws(Failure) -> ExtractedPage {
        let data = try Data(file: path, limit: HTMLLimit.mostBytes)
        do {
            return try Extractor.article(in: data, contentType: nil, address: nil)
        } catch {
            throw Failure(["\(path) gave no article.", error.message])
        }
    }

    @MainActor
    private static func text(of reading: Reading, for invocation: Invocation) -> String {
        if invocation.has(.asJSON) { return reading.json.jsonText + "\n" }
        if invocation.has(.asMarkdown) { return reading.markdown }
        return invocation.has(.plain) ? reading.document.plainText + "\n" : reading.printed
    }

    private static func failure(for error: ServiceError, isOffline: Bool) -> Failure {
        let host = error.service.name
        if error.kind == .offline, isOffline {
            return Failure(["\(host) was not asked, because of --offline.", "Leave that out to fetch the page."])
        }
        let cause = error.kind == .unreadableAnswer ? "\(host) gave no article." : error.cause
        return Failure([cause, error.message].compactMap { $0 })
    }
}

extension Parameter {
    fileprivate static let forms: [Parameter] = [.plain, .asMarkdown, .asJSON]

    fileprivate static let article: Parameter = .required(
        "ID|URL|FILE", .file, "An id from articles --json, a web page, or - for a page on standard input")
    fileprivate static let plain: Parameter = .flag("--plain", "Print the body alone, unwrapped, with no link numbers")
    fileprivate static let asMarkdown: Parameter = .flag("--markdown", "Print it as Markdown")
    fileprivate static let asJSON: Parameter = .flag("--json", "Print a JSON object")
}
