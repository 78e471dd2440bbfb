import Feeds

extension Service {
    package static let pixabay: Service = Service(
        name: "Pixabay", credit: "Photos from Pixabay",
        apiKey: APIKeyInfo(variable: "PIXABAY_API_KEY", signUpPage: "https://pixabay.com/api/docs/"))
}

/// Photos from Pixabay.
package struct Pixabay: PhotoProvider {
    private static let searchLengthLimit: Int = 100

    package let service: Service = .pixabay
    private let client: ServiceClient
    private let profile: ServiceProfile

    package init(key: String?, client: ServiceClient) {
        self.client = client
        profile = ServiceProfile(
            .pixabay, credential: Credential(key: key, in: .query("key")), readError: { Self.error(in: $0) })
    }

    /// The terms require answers to be cached for 24 hours, so even a refresh does not ask again before that.
    package func photos(_ query: PhotoQuery, page: Int, freshness: Freshness) -> Answers<Page<Photo>> {
        guard PixabayPage.numbers.contains(page) else { return client.answer(Page(rows: [])) }
        var address = WebAddress(host: "pixabay.com", path: "/api/")
        switch query {
        case .featured:
            address = address.adding(query: ["editors_choice": "true"])
        case .search(let typed):
            guard let text = typed.plainLine else { return client.answer(Page(rows: [])) }
            guard text.unicodeScalars.count <= Self.searchLengthLimit else {
                return refusal(ofSearchOver: Self.searchLengthLimit)
            }
            address = address.adding(query: ["q": text])
        }
        address = address.adding(query: [
            "image_type": "photo", "safesearch": "true", "page": String(page), "per_page": String(PixabayPage.size),
        ])
        let endpoint = Endpoint(address, lifetime: .days(1), json: PixabayPage.self) { $0.page(number: page) }
        return client.answers(to: endpoint, from: profile, freshness: .recent)
    }

    /// Errors are plain text, and only the words tell a bad API key from any other bad request.
    private nonisolated static func error(in response: HTTPResponse) -> ServiceError? {
        guard !response.isSuccess else { return nil }
        let message = response.plainText
        if response.status == 400, message?.lowercased().contains("api key") == true {
            return ServiceError(.refusedKey, service: .pixabay, message: message)
        }
        return ServiceError(status: response.status, service: .pixabay, message: message)
    }
}
