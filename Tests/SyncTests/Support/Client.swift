import Feeds
import Foundation
import Library
import Reactive
import Search
import TestSupport
import Testing

@testable import Sync

/// One machine: a library that syncs, inline and in virtual time.
@MainActor
final class Client {
    let clock = TestScheduler()
    let library: Library
    let refresher: Refresher
    /// The library's writer, which can be made to die.
    let writer = MortalWorker()
    private(set) var syncer: Syncer
    private let transport: any HTTPTransport

    init(_ transport: any HTTPTransport, file: URL? = nil) {
        self.transport = transport
        library = Library(file: file, reader: InlineWorker(), counter: InlineWorker(), writer: writer, scheduler: clock)
        refresher = Refresher(library: library, transport: transport, worker: InlineWorker(), scheduler: clock)
        syncer = Self.makeSyncer(library, transport, clock)
    }

    /// A client that has an account on the server, and has not synced yet.
    convenience init(of server: ReaderTransport, password: String = GoogleReaderAPI.password, file: URL? = nil) throws {
        self.init(server, file: file)
        try join(#require(Account.Kind(rawValue: server.api.flavour.rawValue)), password: password)
    }

    func join(_ kind: Account.Kind, password: String = GoogleReaderAPI.password) throws {
        let address = try #require(kind.apiAddress(at: web(ReaderTransport.site)))
        let account = Account(kind: kind, address: address, user: GoogleReaderAPI.user, password: .stored(password))
        #expect(try library.setAccount(account).answer() == nil)
    }

    /// Returns nil if the sync had nothing to do, or never ended.
    @discardableResult
    func sync(_ scope: Syncer.Scope = .everything) -> SyncReport? {
        syncer.sync(scope).outcome.values.first ?? nil
    }

    /// Forgets all that the process knew.
    func relaunch() {
        writer.life = nil
        syncer = Self.makeSyncer(library, transport, clock)
    }

    private static func makeSyncer(_ library: Library, _ transport: any HTTPTransport, _ clock: TestScheduler) -> Syncer
    {
        Syncer(library: library, transport: transport, worker: InlineWorker(), scheduler: clock) {
            Just($0).setFailureType(to: SyncFailure.self)
        }
    }

    // MARK: Looking

    func rows(_ query: String = "") throws -> [ArticleRow] {
        try library.rows(matching: ArticleFilter(.everything, query: Query(query)), at: .start, count: 20_000).answer()
            .rows
    }

    func titles(_ query: String = "") throws -> [String] {
        try rows(query).map(\.article.title).sorted()
    }

    func feeds() throws -> [StoredFeed] {
        try library.feeds().answer().filter(\.isFollowed).sorted { $0.address.text < $1.address.text }
    }

    func state() throws -> AccountState {
        try #require(try library.accountState().answer())
    }

    // MARK: Editing

    @discardableResult
    func setRead(_ isRead: Bool, _ titles: String...) throws -> Undo {
        try library.setRead(isRead, articles(titles)).answer()
    }

    @discardableResult
    func setSaved(_ isSaved: Bool, _ titles: String...) throws -> Undo {
        try library.setSaved(isSaved, articles(titles)).answer()
    }

    /// Follows a feed and fetches it, as `add` does.
    func follow(_ name: String, title: String? = nil, folders: [[String]] = []) throws {
        let feed = ListedFeed(address: try web(ServerContents.address(of: name)), title: title, folders: folders)
        try library.follow([feed]).answer()
        try refresher.refresh(feed: FeedID(feed.address)).answer()
    }

    @discardableResult
    func unfollow(_ name: String) throws -> Undo? {
        try library.unfollow(web(ServerContents.address(of: name))).answer()
    }

    @discardableResult
    func edit(_ name: String, _ changes: FeedChange...) throws -> Result<Undo, FeedRefusal> {
        try library.apply(changes, to: FeedID(web(ServerContents.address(of: name)))).answer()
    }

    private func articles(_ titles: [String]) throws -> [Article] {
        try rows().map(\.article).filter { titles.contains($0.title) }
    }
}

/// Runs jobs on the spot until its life has run out, and then does nothing more, as a killed process does.
final class MortalWorker: Worker {
    /// Doing a job takes one step, and so does delivering its result.
    var life: Int?

    func run<Value: Sendable, Failure: Error>(_ work: @escaping @Sendable () -> Result<Value, Failure>)
        -> AnyPublisher<Value, Failure>
    {
        Single { [self] promise in
            if takeStep(), case let result = work(), takeStep() { promise(result) }
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    private func takeStep() -> Bool {
        life = life.map { $0 - 1 }
        return (life ?? 0) >= 0
    }
}

extension Publisher {
    /// The value of a publisher that answers inline.
    @discardableResult
    func answer() throws -> Output {
        let outcome = outcome
        if let failure = outcome.failure { throw failure }
        return try #require(outcome.values.first)
    }
}
