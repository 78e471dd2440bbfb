import Desktop
import Feeds
import Reactive

/// Follows whichever feed is found at a typed address, or all the feeds that the file at a typed path lists.
package final class AddSourceViewModel: PromptViewModel {
    /// The path of newsboat's list, which is offered until something is typed.
    @Published package private(set) var offeredList: String?
    /// The feeds to choose among, when what was typed has several. An edit withdraws them.
    @Published package private(set) var choices: [FeedChoice] = []

    /// The file that was imported, once the state is `accepted`. An address leaves this nil.
    package var imported: ListFile? { imports.value }

    private let imports: CurrentValueSubject<ListFile?, Never>
    /// The first of the choices, which has been fetched already.
    private let undecided: CurrentValueSubject<FoundFeed?, Never>
    private let subscriptions: SubscriptionStore
    private let importer: ListImporter

    init(subscriptions: SubscriptionStore, importer: ListImporter) {
        let imports = CurrentValueSubject<ListFile?, Never>(nil)
        let undecided = CurrentValueSubject<FoundFeed?, Never>(nil)
        self.imports = imports
        self.undecided = undecided
        self.subscriptions = subscriptions
        self.importer = importer
        super.init(keepsSpaces: true) { typed in
            let site = Deferred { subscriptions.findFeed(at: typed.collapsingSpaces) }
                .handleEvents(receiveOutput: { undecided.send($0) })
                .filter(\.choices.isEmpty)
                .map { subscriptions.follow($0) }
            guard let path = TypedPath(typed) else { return site }
            let file = importer.importList(at: path).map { imports.send($0) }
            // A name such as feeds.xml is a site's, unless a file of that name lists feeds.
            return ListFile.isMeant(by: path) ? file : file.catch { _ in site }
        }

        undecided.map { $0?.choices ?? [] }.merge(with: $text.map { _ in [] }).assign(to: &$choices)
        importer.findNewsboatList().combineLatest($text)
            .map { path, text in text.trimmed.isEmpty ? path : nil }
            .assign(to: &$offeredList)
    }

    package func choose(_ choice: FeedChoice) {
        guard let first = undecided.value else { return }
        let found: AnyPublisher<FoundFeed, ServiceError> =
            choice == choices.first ? Just(first).setFailureType(to: ServiceError.self) : subscriptions.findFeed(choice)
        submit(found.map { [subscriptions] in subscriptions.follow($0) })
    }

    package func importOfferedList() {
        guard let offeredList else { return }
        submit(importer.importList(at: TypedPath(verbatim: offeredList)).map { [imports] in imports.send($0) })
    }
}
