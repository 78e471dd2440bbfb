import Feeds
import Library
import Providers
import Reactive

/// The Photos tab: each provider's photos, its search by words, and the photos that are saved.
///
/// The picker sets `choice` and the search field sets `query`. `fetch` sends them to the provider once typing pauses,
/// and `readRows` narrows the saved photos at each keystroke.
package final class PhotosViewModel: ListViewModel<PhotosViewModel.Choice, Photo> {
    package enum Choice: Hashable, Sendable {
        case provider(Photo.Provider)
        case saved
    }

    // MARK: Outputs

    @Published private var savedIDs: Set<Photo.ID> = []
    @Published private var downloadingIDs: Set<Photo.ID> = []

    private let makeProvider: (Photo.Provider) -> any PhotoProvider
    private let photos: PhotoStore

    // MARK: Pipeline

    /// With no choice, it opens on the first provider.
    init(
        choice: Choice?, query: String, providers: [Photo.Provider],
        makeProvider: @escaping (Photo.Provider) -> any PhotoProvider, photos: PhotoStore,
        scheduler: any Scheduler
    ) {
        self.makeProvider = makeProvider
        self.photos = photos
        super.init(
            choice: choice ?? providers.first.map(Choice.provider) ?? .saved,
            among: Just(providers.map(Choice.provider) + [.saved]), query: query, storedChanges: photos.changes,
            scheduler: scheduler)

        photos.ids.assign(to: &$savedIDs)
        photos.awaitedIDs.assign(to: &$downloadingIDs)
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Photo>> {
        guard let provider = provider(for: request) else { return noAnswers() }
        let query: PhotoQuery = request.search.isEmpty ? .featured : .search(request.search.text)
        return makeProvider(provider).photos(query, page: page, freshness: freshness)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [Photo]) -> StoredRows {
        guard let provider = provider(for: request) else {
            return photos.read().map { [unowned self] in
                RowWindow(rows: $0.matching(request.search, by: searchableText))
            }
        }
        // Picsum's photos are not among the answers to a search that goes elsewhere.
        return super.readRows(for: request, in: span, fetched: fetched.filter { $0.provider == provider })
    }

    /// Picsum cannot be searched, so Wikimedia Commons answers for it.
    private func provider(for request: Request) -> Photo.Provider? {
        guard case .provider(let chosen) = request.choice else { return nil }
        return chosen == .picsum && !request.search.isEmpty ? .commons : chosen
    }

    override var typingPause: TypingPause { .long }

    package override func searchesWithin(_ choice: Choice) -> Bool { choice == .saved }

    package override func affectsSearch(_ choice: Choice) -> Bool { true }

    package override var credits: [Service] {
        provider(for: request).map { [$0.service] } ?? rows.credits
    }

    override func searchableText(of photo: Photo) -> String { "\(photo.title) \(photo.photographer ?? "")" }

    override func hasStoredRows() -> Library.Call<Bool> { photos.read().map { !$0.isEmpty } }

    override func appear() {
        photos.startObserving()
    }

    package func isSaved(_ photo: Photo) -> Bool { savedIDs.contains(photo.id) }

    package func isDownloading(_ photo: Photo) -> Bool { downloadingIDs.contains(photo.id) }

    // MARK: Intents

    package func toggleSaved(_ photo: Photo) {
        photos.toggleSaved(photo)
    }

    package func download(_ photo: Photo) {
        photos.download(photo)
    }
}

extension [Photo] {
    /// The services that these photos are from, always in the same order.
    var credits: [Service] {
        let providers = Set(map(\.provider))
        return Photo.Provider.allCases.filter(providers.contains).map(\.service)
    }
}
