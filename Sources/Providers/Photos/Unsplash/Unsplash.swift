import Feeds
import Reactive

extension Service {
    package static let unsplash: Service = Service(
        name: "Unsplash", credit: "Photos from Unsplash",
        apiKey: APIKeyInfo(variable: "UNSPLASH_ACCESS_KEY", signUpPage: "https://unsplash.com/developers"))
}

/// Photos from Unsplash, whose free API key allows 50 requests an hour.
package struct Unsplash: PhotoProvider {
    private struct SearchResults: Decodable {
        private enum CodingKeys: String, CodingKey {
            case results
            case pageCount = "total_pages"
        }

        let results: Rows<UnsplashPhoto>
        @Lenient var pageCount: Int?
    }

    /// The most photos that one request may ask for.
    private nonisolated static let pageSize: Int = 30
    private static let searchLengthLimit: Int = 500

    package let service: Service = .unsplash
    private let client: ServiceClient
    private let profile: ServiceProfile

    package init(key: String?, client: ServiceClient) {
        self.client = client
        profile = ServiceProfile(
            .unsplash, credential: Credential(key: key, in: .header("Authorization", prefix: "Client-ID ")),
            rateLimitPause: .hours(1), readError: { UnsplashFault.error(in: $0) })
    }

    package func photos(_ query: PhotoQuery, page: Int, freshness: Freshness) -> Answers<Page<Photo>> {
        let paging: KeyValuePairs<String, String?> = ["page": String(page), "per_page": String(Self.pageSize)]
        guard case .search(let typed) = query else {
            let address = address("/photos").adding(query: paging)
            let endpoint = Endpoint(address, lifetime: .hours(1), json: Rows<UnsplashPhoto>.self) {
                Page(rows: $0.photos, hasMore: !$0.all.isEmpty)
            }
            return answers(to: endpoint, freshness: freshness)
        }
        guard let text = typed.plainLine else { return client.answer(Page(rows: [])) }
        guard text.unicodeScalars.count <= Self.searchLengthLimit else {
            return refusal(ofSearchOver: Self.searchLengthLimit)
        }
        let address = address("/search/photos").adding(query: ["query": text]).adding(query: paging)
        let endpoint = Endpoint(address, lifetime: .days(1), json: SearchResults.self) {
            Page(rows: $0.results.photos, hasMore: page < $0.pageCount ?? 0)
        }
        return answers(to: endpoint, freshness: freshness)
    }

    package func randomPhotos(seed: UInt64) -> Answers<[Photo]> {
        let address = address("/photos/random").adding(query: [
            "count": String(Self.pageSize), "orientation": "landscape", "content_filter": "high",
        ])
        let endpoint = Endpoint(address, lifetime: nil, json: Rows<UnsplashPhoto>.self) { $0.photos }
        return answers(to: endpoint, freshness: .latest)
    }

    /// Counts a save or a download for the photographer, as the terms require.
    package func reportUse(of photo: Photo) -> Answers<Void> {
        let usual = address("/photos/\(photo.reference)/download")
        // The API key goes with this request, so an answer does not get to choose the server.
        let address = photo.useReport.flatMap { $0.origin == usual.origin ? $0 : nil } ?? usual
        return answers(to: Endpoint(address, lifetime: nil) { _ in }, freshness: .latest)
    }

    private func address(_ path: String) -> WebAddress {
        WebAddress(host: "api.unsplash.com", path: path)
    }

    private func answers<Value>(to endpoint: Endpoint<Value>, freshness: Freshness) -> Answers<Value> {
        var endpoint = endpoint
        endpoint.request.headers["Accept-Version"] = "v1"
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }
}
