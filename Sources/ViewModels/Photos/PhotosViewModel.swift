import Feeds
import Library
import Providers
import Reactive

/// Each provider's photos, its search by words, and the photos that are saved.
package struct PhotoShelf: ListSource {
    package enum Choice: Hashable, Sendable {
        case provider(Photo.Provider)
        case saved
    }

    let services: Services

    package var choices: [Choice] { services.photoProviders.map(Choice.provider) + [.saved] }
    package var changes: AnyPublisher<Void, Never> { services.library.changes }

    package func searchesWithin(_ choice: Choice) -> Bool { choice == .saved }
    package func shapesSearch(_ choice: Choice) -> Bool { true }
    package func searchableText(of photo: Photo) -> String { "\(photo.title) \(photo.photographer ?? "")" }

    package func services(behind request: ListRequest<Choice>) -> [Service] {
        if let provider = provider(for: request) { return [provider.service] }
        let saved = Set(services.album.shelf.items?.map(\.provider) ?? [])
        return Photo.Provider.allCases.filter(saved.contains).map(\.service)
    }

    package func fetch(_ request: ListRequest<Choice>, page: Int, freshness: Freshness) -> Answers<Page<Photo>> {
        guard let provider = provider(for: request) else { return nothingToFetch }
        let query: PhotoQuery = request.search.isEmpty ? .featured : .search(request.search.text)
        let answers = services.client(of: provider).photos(query, page: page, freshness: freshness)
        // Unsplash allows 50 requests an hour, which a slow typist could spend on a few searches.
        return provider == .unsplash && query != .featured ? services.sparingly(answers) : answers
    }

    package func rows(for request: ListRequest<Choice>, in span: RowSpan, fetched: [Photo]) -> StoredRows<Photo> {
        guard request.choice == .saved else {
            // Picsum's photos are not among the answers to a search that goes elsewhere.
            return whole(fetched.filter { $0.provider == provider(for: request) })
        }
        return services.library.items(on: .photos).map { RowWindow(rows: narrowed($0, by: request.search)) }
    }

    /// Picsum cannot be searched, so Wikimedia Commons answers for it.
    private func provider(for request: ListRequest<Choice>) -> Photo.Provider? {
        guard case .provider(let chosen) = request.choice else { return nil }
        return chosen == .picsum && !request.search.isEmpty ? .commons : chosen
    }
}

extension Services {
    /// Opens on the first provider unless told otherwise.
    package func photos(_ choice: PhotoShelf.Choice? = nil, query: String = "") -> ListViewModel<PhotoShelf> {
        let shelf = PhotoShelf(services: self)
        return ListViewModel(shelf, choice: choice ?? shelf.choices[0], query: query, scheduler: scheduler)
    }

    /// Those that can be browsed: the ones with a key first.
    var photoProviders: [Photo.Provider] {
        [.unsplash, .pixabay].filter { keys[$0.service] != nil } + [.picsum]
    }

    var unsplash: Unsplash { Unsplash(key: keys[.unsplash], client: client) }

    func client(of provider: Photo.Provider) -> any PhotoProvider {
        switch provider {
        case .unsplash: unsplash
        case .pixabay: Pixabay(key: keys[.pixabay], client: client)
        case .picsum: Picsum(client: client)
        case .commons: WikimediaCommons(client: client)
        }
    }
}
