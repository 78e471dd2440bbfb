import Feeds

extension Service {
    package static let picsum: Service = Service(name: "Picsum", credit: "Photos from Lorem Picsum")
}

/// Lorem Picsum's fixed set of about a thousand photos, which needs no API key and cannot be searched.
package struct Picsum: PhotoProvider {
    /// The most photos that one request may ask for.
    private nonisolated static let pageSize: Int = 100

    package let service: Service = .picsum
    private let client: ServiceClient

    package init(client: ServiceClient) {
        self.client = client
    }

    package func photos(_ query: PhotoQuery, page: Int, freshness: Freshness) -> Answers<Page<Photo>> {
        guard query == .featured else { return client.answer(Page(rows: [])) }
        let address = WebAddress(
            host: "picsum.photos", path: "/v2/list", query: ["page": String(page), "limit": String(Self.pageSize)])
        // The Link header offers a next page even when there is none, so a short page is the sign of the end.
        let endpoint = Endpoint(address, lifetime: .days(7), json: [Lenient<PicsumPhoto>].self) { rows in
            Page(
                rows: rows.compactMap(\.wrappedValue?.photo).distinct(by: \.id), hasMore: rows.count >= Self.pageSize)
        }
        let profile = ServiceProfile(service) { response in
            response.isSuccess
                ? nil : ServiceError(status: response.status, service: .picsum, message: response.plainText)
        }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }
}
