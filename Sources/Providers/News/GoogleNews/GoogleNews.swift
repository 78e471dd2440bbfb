import Feeds
import Reactive

extension Service {
    package static let googleNews: Service = Service(
        name: "Google News", credit: "Results from Google News",
        notice: "Google News allows its results only in a personal feed reader, for personal, non-commercial use.")
}

/// Searches the web's news through Google's RSS, which needs no API key and gives one page of at most 100 results.
@MainActor
package struct GoogleNews {
    private static let searchLengthLimit: Int = 500

    package let service: Service = .googleNews
    private let edition: GoogleNewsEdition
    private let client: ServiceClient

    package init(region: Region, client: ServiceClient) {
        edition = GoogleNewsEdition(region)
        self.client = client
    }

    /// Finds articles, newest first. The links lead to Google, which sends a browser on to the article.
    package func search(_ text: String, freshness: Freshness) -> Answers<Page<Article>> {
        guard let text = text.plainLine else { return client.answer(Page(rows: [])) }
        guard text.unicodeScalars.count <= Self.searchLengthLimit else {
            let message = "A search can have at most \(Self.searchLengthLimit) characters."
            return Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
        }
        let words = Self.quotingOperators(in: text)
        let address = WebAddress(host: "news.google.com", path: "/rss/search")
            .adding(query: ["q": words, "hl": edition.locale, "gl": edition.country, "ceid": edition.id])
        let endpoint = Endpoint(address, lifetime: .minutes(15)) { try Page(rows: GoogleNewsResults($0).articles) }
        return client.answers(to: endpoint, from: ServiceProfile(service), freshness: freshness)
    }

    /// A phrase and `-word` mean to Google what they mean in the library. Its other operators must be plain words.
    private static func quotingOperators(in text: String) -> String {
        let stretches = text.pieces(between: "\"").enumerated().map { index, stretch in
            let isPhrase = !index.isMultiple(of: 2)
            return isPhrase ? stretch : stretch.pieces(between: " ").map(quotedIfOperator).joined(separator: " ")
        }
        return stretches.joined(separator: "\"")
    }

    private static func quotedIfOperator(_ term: String) -> String {
        let sign = term.hasPrefix("-") ? "-" : ""
        let word = String(term.dropFirst(sign.count))
        let (name, value) = word.cut(at: ":")
        let isFilter = value?.nonEmpty != nil && !name.isEmpty && name.allSatisfy { $0.isASCII && $0.isLetter }
        return isFilter || ["OR", "AND", "|"].contains(word) ? "\(sign)\"\(word)\"" : term
    }
}
