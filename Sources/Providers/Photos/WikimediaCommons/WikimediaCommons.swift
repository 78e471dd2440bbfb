import Feeds
import Reactive

extension Service {
    package static let wikimediaCommons: Service = Service(
        name: "Wikimedia Commons", credit: "Photos from Wikimedia Commons",
        notice: "Each photo from Wikimedia Commons has its own licence, and its search has no filter for adult content."
    )
}

/// Searches Wikimedia Commons, which needs no API key.
package struct WikimediaCommons: PhotoProvider {
    nonisolated static let domain: String = "wikimedia.org"
    private static let pages: ClosedRange<Int> = 1...20
    private static let searchLengthLimit: Int = 250
    private static let anonymousQuota: Quota = Quota(
        requests: 10, message: "It allows 10 requests a minute, or 200 if the contact setting says how to reach you.")
    private static let quotaWithContact: Quota = Quota(requests: 200, message: "It allows 200 requests a minute.")

    package let service: Service = .wikimediaCommons
    private let client: ServiceClient
    private let quota: Quota

    /// `hasContact` is whether the client's requests go through a `ContactTransport`.
    package init(client: ServiceClient, hasContact: Bool = false) {
        quota = hasContact ? Self.quotaWithContact : Self.anonymousQuota
        self.client = client
    }

    package func photos(_ query: PhotoQuery, page: Int, freshness: Freshness) -> Answers<Page<Photo>> {
        guard case .search(let text) = query, Self.pages.contains(page), let words = Self.words(in: text) else {
            return client.answer(Page(rows: []))
        }
        guard words.unicodeScalars.count <= Self.searchLengthLimit else {
            return refusal(ofSearchOver: Self.searchLengthLimit)
        }
        return results(for: words, page: page, freshness: freshness).mapValue {
            Page(rows: $0.photos, hasMore: $0.continuation != nil && page < Self.pages.upperBound)
        }
    }

    /// Quotes whatever the search engine might take for an operator.
    private static func words(in text: String) -> String? {
        let bare = text.pieces(between: "\"").flatMap { $0.pieces(between: "\\") }.joined(separator: " ")
        return bare.plainLine?.pieces(between: " ")
            .map { word in
                let isPlain = word.allSatisfy { $0.isLetter || $0.isNumber } && !["AND", "OR", "NOT"].contains(word)
                return isPlain ? word : "\"\(word)\""
            }
            .joined(separator: " ")
    }

    private func results(for words: String, page: Int, freshness: Freshness) -> Answers<CommonsResults> {
        guard page > 1 else { return results(for: words, continuing: [:], freshness: freshness) }
        // Only the page before, which is in the cache, can say where this one starts.
        return results(for: words, page: page - 1, freshness: .recent).first()
            .flatMap { earlier -> Answers<CommonsResults> in
                guard let continuation = earlier.value.continuation else { return client.answer(CommonsResults()) }
                return results(for: words, continuing: continuation, freshness: freshness)
            }
    }

    private func results(
        for words: String, continuing continuation: [String: String], freshness: Freshness
    ) -> Answers<CommonsResults> {
        var address = WebAddress(
            host: "commons.wikimedia.org", path: "/w/api.php",
            query: [
                "action": "query", "format": "json", "generator": "search", "gsrnamespace": "6",
                "gsrsearch": "\(words) filetype:bitmap", "gsrlimit": "40", "prop": "imageinfo",
                "iiprop": "url|size|extmetadata", "iiextmetadatafilter": "Artist|LicenseShortName",
                // Thumbnails come only in certain widths, and this one serves both a tile and a screen.
                "iiurlwidth": "960",
            ])
        for (name, value) in continuation.sorted(by: <) {
            address = address.adding(query: [name: value])
        }
        let endpoint = Endpoint(address, lifetime: .days(1), json: CommonsAnswer.self) { $0.results }
        let profile = ServiceProfile(service, quota: quota, readError: { CommonsFault.error(in: $0) })
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }
}
