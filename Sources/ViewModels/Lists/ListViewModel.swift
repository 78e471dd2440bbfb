import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// A picker, a search field and the rows that they lead to.
///
/// This is the pipeline that every list shares. A subclass says where its rows come from, by overriding `fetch`, which
/// is called once typing pauses, and `readRows`, which is called at each keystroke.
@MainActor
package class ListViewModel<Choice: Hashable & Sendable, Row: Identifiable & Sendable>: ObservableObject, TabViewModel {
    package typealias Request = ListRequest<Choice>
    typealias StoredRows = Library.Call<RowWindow<Row>>

    /// What is on show for one request, once the fetched rows have been joined to the stored ones.
    private struct Content {
        var request: Request
        var window: RowWindow<Row>
        /// The revision of the fetched rows that are in the window.
        var revision: Int
        /// Why the library could not be read.
        var failure: ServiceError?
        /// The row that the selection should go to.
        var target: Row.ID?
    }

    // MARK: Inputs

    @Published package var choice: Choice
    @Published package var query: String
    /// Whether the window has room for a preview. Nothing is parsed or fetched for one that is not shown.
    @Published package var showsPreview: Bool = false
    /// How many rows the window could show. A long list opens with no more, so that each key reads little.
    package var screenful: Int? {
        didSet { if screenful ?? 0 > rows.count, !holdsLastRow { rereads.send() } }
    }

    // MARK: Outputs

    @Published package private(set) var rows: [Row] = []
    @Published package private(set) var error: ServiceError?
    @Published package private(set) var isLoading: Bool = true
    @Published private var offeredChoices: [Choice] = []
    @Published private var cursor: ListCursor<Row> = ListCursor()
    @Published private var storedCount: Int?
    /// A row whose place in the whole list has been counted, from which its neighbours' places follow.
    @Published private var landmark: (id: Row.ID, rowsAbove: Int)?

    /// What the picker shows is always one of these, even after the last subscription has left Following.
    package var choices: [Choice] {
        offeredChoices.contains(pickedChoice) ? offeredChoices : [pickedChoice] + offeredChoices
    }
    /// The request that `rows` answer, which trails the inputs for as long as the library takes.
    package var request: Request { content?.request ?? Request(choice: choice) }
    package var search: SearchText { request.search }
    /// When the rows were fetched.
    package var date: Date? { pages?.date }
    package var hasMore: Bool { pages?.nextPage != nil }
    /// How long the whole list is, or nil while that is being counted.
    package var count: Int? {
        cursor.window.hasEarlier || cursor.window.hasLater ? storedCount : rows.count(where: isCounted)
    }
    /// An index into `rows`, which is nil only when there are none.
    package var selection: Int? { cursor.index }
    package var selectedRow: Row? { cursor.row }
    /// Where the selected row stands in the whole list, counting from 1, once that is known.
    package var place: (number: Int, count: Int)? {
        guard let selection, let count, let rowsAboveWindow, isCounted(rows[selection]) else { return nil }
        let number = rowsAboveWindow + rows[...selection].count(where: isCounted)
        return (number, max(number, count))
    }
    /// Whether `rows` reach to the end of the list.
    package var holdsLastRow: Bool { !cursor.window.hasLater }
    /// How many rows have arrived above the selection, and whether there are more than were counted.
    package var arrivals: (count: Int, isPartial: Bool) { (cursor.arrivals, cursor.window.hasEarlier) }

    /// Emits `request` whenever rows are shown.
    var shownRequests: AnyPublisher<Request, Never> { shownRequest.compactMap(\.self) }

    /// The selected row for as long as there is a preview to show it in.
    var previewedRow: AnyPublisher<Row?, Never> {
        $cursor.combineLatest($showsPreview).map { cursor, showsPreview in showsPreview ? cursor.row : nil }
    }

    let scheduler: any Scheduler
    private let pageRequests: PassthroughSubject<PageRequest, Never> = PassthroughSubject()
    private let rereads: PassthroughSubject<Void, Never> = PassthroughSubject()
    private let shownRequest: CurrentValueSubject<Request?, Never> = CurrentValueSubject(nil)
    private let fetched: CurrentValueSubject<FetchedRows<Choice, Row>, Never> = CurrentValueSubject(FetchedRows())
    private var content: Content?
    /// What the service had answered when the rows were last shown.
    private var pages: Pages<Choice, Row>?
    private var isReading: Bool = false
    /// A command sets this, because it wants the list from its top and not the part round the selection.
    private var fixedSpan: RowSpan?
    private var isFilling: Bool = true
    /// Whether the next rows start the list afresh, although they answer the same request.
    private var isReopening: Bool = false
    /// A row that is to be selected once the rows round it have been read.
    private var wanted: (row: Row, choice: Choice)?
    private var cancellables: Set<AnyCancellable> = []

    // MARK: Pipeline

    /// The rows are read again whenever `storedChanges` fires.
    init(
        choice: Choice, among choices: some Publisher<[Choice], Never>, query: String,
        storedChanges: some Publisher<Void, Never>, scheduler: any Scheduler
    ) {
        self.choice = choice
        self.query = query
        self.scheduler = scheduler
        choices.assign(to: &$offeredChoices)

        let requests = $choice.combineLatest($query)
            .map { Request(choice: $0, search: SearchText($1)) }
            .removeDuplicates()

        // The library is read at each keystroke, each change, and each answer that has rows to join to its own.
        requests.combineLatest(
            fetched.map(\.revision).removeDuplicates(), rereads.merge(with: storedChanges).prepend(())
        )
        .map { [unowned self] request, _, _ in readContent(for: request) }
        .switchToLatest()
        .sink { [unowned self] in show($0) }
        .store(in: &cancellables)

        // Anything else that the service says is shown at once, or with the rows if those are being read.
        fetched.compactMap { [unowned self] in !isReading && $0.revision == content?.revision ? content : nil }
            .sink { [unowned self] in show($0) }
            .store(in: &cancellables)

        // The service is asked once typing pauses, and each request cancels the one before it.
        requests.map { [unowned self] in serviceRequest(for: $0) }
            .debounceTyping(for: typingPause, scheduler: scheduler)
            .removeDuplicates()
            .map { [unowned self] in fetchPages(for: $0) }
            .switchToLatest()
            .scan(FetchedRows<Choice, Row>()) { $0.applying($1) }
            .sink(receiveValue: fetched.send)
            .store(in: &cancellables)

        // Counting waits a moment, so as not to compete with the rows or be started for every letter of a word.
        requests.map { [unowned self] request in
            let wait = request.search.isEmpty ? .milliseconds(60) : TypingPause.short.duration
            return Just(request).delay(for: wait, scheduler: scheduler)
                .flatMap { [unowned self] in countStoredRows(for: $0) }
                .prepend(nil)
        }
        .switchToLatest()
        .assign(to: &$storedCount)

        // A place deep in a list takes a count, which the selection then moves away from without another.
        shownRequest.map { [unowned self] _ in countRowsAboveSelection() }
            .switchToLatest()
            .assign(to: &$landmark)

        $cursor.receive(on: scheduler)
            .sink { [unowned self] _ in stayAheadOfSelection() }
            .store(in: &cancellables)
    }

    /// The part of a request that a service has to answer.
    final func serviceRequest(for request: Request) -> Request {
        searchesWithin(request.choice) ? Request(choice: request.choice) : request
    }

    /// Fetches a request's first page, and then whichever pages are asked for.
    private func fetchPages(for request: Request) -> AnyPublisher<FetchedRows<Choice, Row>.Event, Never> {
        pageRequests.prepend(PageRequest(number: 1, freshness: .recent))
            .map { [unowned self] page in
                let answers = onceShown(request).flatMap { [unowned self] in
                    page.isPoll ? poll(request) : fetch(request, page: page.number, freshness: page.freshness)
                }
                return answers.loadEvents().map { FetchedRows.Event(request: request, page: page.number, load: $0) }
            }
            .switchToLatest()
    }

    /// A fetch waits for the stored rows, or its own first ones could pass for them and hold the selection down.
    private func onceShown(_ request: Request) -> AnyPublisher<Void, ServiceError> {
        shownRequest.filter { [unowned self] in $0.map(serviceRequest) == request }
            .first()
            .map { _ in }
            .setFailureType(to: ServiceError.self)
    }

    private func readContent(for request: Request) -> AnyPublisher<Content, Never> {
        let fetchedRows = rows(for: request, among: fetched.value)
        let revision = fetched.value.revision
        let isOpening = isReopening || request != content?.request
        let anchor = isOpening ? .start : cursor.anchor(position: position)

        isReading = true
        if isOpening { willOpen(request) }
        let wantedRow = wanted?.choice == request.choice ? wanted?.row : nil
        let target = isOpening && wantedRow == nil ? openingRow(for: request) : Just(wantedRow).eraseToAnyPublisher()
        return target.flatMap { [unowned self] target in
            var span = RowSpan(anchor: target.flatMap(position).map(WindowAnchor.around) ?? anchor)
            span.count = max(span.count, 3 * (screenful ?? 0))
            if isOpening, target == nil, opensWithScreenful(request) {
                span.count = screenful ?? RowSpan.usualScreenful
            }
            return readRows(for: request, in: fixedSpan ?? span, fetched: fetchedRows)
                .map { Content(request: request, window: $0, revision: revision, target: target?.id) }
        }
        .catch { error in
            let window = RowWindow(rows: fetchedRows)
            return Just(Content(request: request, window: window, revision: revision, failure: ServiceError(error)))
        }
    }

    private func show(_ new: Content) {
        let asked = serviceRequest(for: new.request)
        let state = new.failure.map { LoadState(isLoading: false, error: $0) } ?? fetched.value.state(of: asked)
        var cursor = cursor
        if isReopening || new.request != content?.request {
            cursor = ListCursor()
            isFilling = new.window.rows.isEmpty || !new.request.search.isEmpty
        }
        isFilling = isFilling && state.isLoading
        cursor.show(new.window, isFilling: isFilling, foldedIDs: foldedIDs)
        if let index = new.window.rows.firstIndex(where: { $0.id == new.target }) { cursor.select(index) }

        (isReading, isReopening) = (false, false)
        if new.target != nil { wanted = nil }
        content = new
        content?.target = nil
        pages = fetched.value.pages(answering: asked)
        rows = new.window.rows
        self.cursor = cursor
        error = state.error
        isLoading = state.isLoading
        shownRequest.send(new.request)
    }

    private var rowsAboveWindow: Int? {
        guard cursor.window.hasEarlier else { return 0 }
        guard let landmark, let index = rows.firstIndex(where: { $0.id == landmark.id }) else { return nil }
        return max(0, landmark.rowsAbove - rows[..<index].count(where: isCounted))
    }

    private func countRowsAboveSelection() -> AnyPublisher<(id: Row.ID, rowsAbove: Int)?, Never> {
        guard cursor.window.hasEarlier, let row = selectedRow else { return Just(nil).eraseToAnyPublisher() }
        return countStoredRows(above: row, for: request).map { (id: row.id, rowsAbove: $0) }
    }

    private func stayAheadOfSelection() {
        guard fixedSpan == nil else { return }
        if cursor.isNearWindowEdge(screenful: screenful ?? 0) {
            rereads.send()
        } else if cursor.isNearListEnd {
            loadMore()
        }
    }

    /// The pipeline says that it is loading only once the library has answered, which is too late to stop a second
    /// call.
    private func load(_ page: PageRequest) {
        isLoading = true
        pageRequests.send(page)
    }

    // MARK: For subclasses to override

    /// The services that should be credited for the rows.
    package var credits: [Service] { [] }

    /// The choice that the picker shows, which for a list inside another is the outer one.
    package var pickedChoice: Choice { choice }

    /// The words to pick out in the rows.
    package var highlights: SearchText { search }

    /// How long typing must pause before the service is asked.
    var typingPause: TypingPause { .short }

    /// Whether a search only narrows this choice's rows. Otherwise it is sent to the service.
    package func searchesWithin(_ choice: Choice) -> Bool { false }

    /// Whether this choice has a bearing on what a search finds.
    package func affectsSearch(_ choice: Choice) -> Bool { searchesWithin(choice) }

    /// The text that a search is matched against when rows are narrowed in memory.
    func searchableText(of row: Row) -> String { "" }

    /// The fetched rows to show for a request, which the service may not have answered yet.
    func rows(for request: Request, among fetched: FetchedRows<Choice, Row>) -> [Row] {
        fetched.rows(for: request) { request.search.matches(searchableText(of: $0)) }
    }

    /// Asks the service for a page. By default there is no service to ask.
    func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Row>> { noAnswers() }

    /// Fetches the first page again, without the user having asked.
    func poll(_ request: Request) -> Answers<Page<Row>> { fetch(request, page: 1, freshness: .latest) }

    /// Reads the stored rows of a span, and adds the fetched ones if it reaches their end. By default none are stored.
    func readRows(for request: Request, in span: RowSpan, fetched: [Row]) -> StoredRows {
        Just(RowWindow(rows: fetched)).setFailureType(to: LibraryError.self)
    }

    /// Keeps count of the stored rows, for a list that has more than one span holds.
    func countStoredRows(for request: Request) -> AnyPublisher<Int?, Never> { Empty().eraseToAnyPublisher() }

    func countStoredRows(above row: Row, for request: Request) -> AnyPublisher<Int, Never> {
        Empty().eraseToAnyPublisher()
    }

    /// Whether a list is likely to be slow to read or longer than a span, so that only what shows is read at first.
    func opensWithScreenful(_ request: Request) -> Bool { !request.search.isEmpty }

    /// This is called before a list is read for a new request, as opposed to being read again.
    func willOpen(_ request: Request) {}

    /// This is called before a list is read again because the user asked for that.
    func willReload() {}

    /// The row that a list opens at, or nil for its first.
    func openingRow(for request: Request) -> AnyPublisher<Row?, Never> { Just(nil).eraseToAnyPublisher() }

    /// Whether a row is one of the things that the list is of, as a folder of them is not.
    func isCounted(_ row: Row) -> Bool { true }

    /// The rows that this one stands for besides itself. A selection on any of them comes to this.
    func foldedIDs(of row: Row) -> [Row.ID] { [] }

    /// Where a row stands in the library's order, for a list that is read a span at a time.
    func position(of row: Row) -> Int64? { nil }

    /// Whether the user has something here that the sample would hide.
    func hasStoredRows() -> Library.Call<Bool> { Just(false).setFailureType(to: LibraryError.self) }

    // A subclass can override these methods of `TabViewModel` only if the class itself declares them.

    func appear() {}

    func disappear() {}

    func keepFresh() -> AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }

    func needsSample() -> AnyPublisher<ServiceError, Never> {
        $isLoading.filter { !$0 }
            .first()
            .compactMap { [self] _ in rows.isEmpty && error?.isUnreachable == true ? error : nil }
            .flatMap { [self] error in hasStoredRows().replaceError(with: true).compactMap { $0 ? nil : error } }
    }

    // MARK: Intents

    /// A search that ignores the picker is dropped, or the choice would seem to do nothing.
    package func choose(_ choice: Choice) {
        if !affectsSearch(choice) { query = "" }
        self.choice = choice
    }

    /// Moves along the picker, and round from its end to its start.
    package final func moveChoice(by offset: Int) {
        let choices = choices
        guard let index = choices.firstIndex(of: pickedChoice) else { return }
        choose(choices[(index + offset + choices.count) % choices.count])
    }

    package final func select(_ index: Int) {
        cursor.select(index)
    }

    /// Selects a row that may be in another list, or outside the rows in memory.
    final func select(_ row: Row, in choice: Choice) {
        if choice == self.choice, let index = rows.firstIndex(where: { $0.id == row.id }) { return select(index) }
        wanted = (row, choice)
        if choice == self.choice { rereads.send() } else { self.choice = choice }
    }

    /// Makes a change after which the list is read as if it had just been chosen.
    final func reopen(after change: () -> Void) {
        isReopening = true
        change()
        if isReopening { rereads.send() }
    }

    package final func moveSelection(by offset: Int) {
        select((selection ?? 0) + offset)
    }

    package final func selectFirst() {
        cursor.jump(to: .first)
    }

    package final func selectLast() {
        cursor.jump(to: .last)
    }

    package final func reload() {
        willReload()
        rereads.send()
        pageRequests.send(PageRequest(number: 1, freshness: .latest))
    }

    private func loadMore() {
        guard let number = pages?.nextPage, !isLoading, error == nil else { return }
        load(PageRequest(number: number, freshness: .recent))
    }

    // MARK: Polling

    /// Polls the picker's list and leaves a search alone. Each success emits how many rows it brought.
    final func pollChoice(every interval: Duration?) -> AnyPublisher<Int, Never> {
        $choice.removeDuplicates()
            .map { [unowned self] choice in
                let lastFetched = request.choice == choice ? date : nil
                return pollOnce().keepFresh(every: interval, since: lastFetched, scheduler: scheduler)
            }
            .switchToLatest()
            .compactMap { try? $0.get() }
    }

    /// A load that is under way already counts as the poll.
    private func pollOnce() -> AnyPublisher<Int, ServiceError> {
        Deferred { [unowned self] () -> AnyPublisher<Int, ServiceError> in
            let (asked, known) = (request, Set(rows.map(\.id)))
            if !isLoading, serviceRequest(for: request).search.isEmpty {
                load(PageRequest(number: 1, freshness: .latest, isPoll: true))
            }
            return $isLoading.filter { !$0 }.first().flatMap { [unowned self] _ in
                let arrivals = request == asked && !known.isEmpty ? rows.count { !known.contains($0.id) } : 0
                return (error.map(Result<Int, ServiceError>.failure) ?? .success(arrivals)).publisher
            }
        }
        .eraseToAnyPublisher()
    }

    // MARK: Printing

    /// Emits once loading has ended, having paged until there are `limit` rows. With no limit, that is one page.
    package final func loadAll(limit: Int?) -> AnyPublisher<ListOutcome<Row>, Never> {
        fixedSpan = RowSpan(anchor: .start, count: min(limit ?? .max, 1_000_000))
        rereads.send()
        return $isLoading.receive(on: scheduler).compactMap { [self] _ in finishOrLoadMore(limit: limit) }.first()
    }

    private func finishOrLoadMore(limit: Int?) -> ListOutcome<Row>? {
        guard !isLoading else { return nil }
        if let limit, rows.count < limit, hasMore, error == nil {
            loadMore()
            return nil
        }
        return ListOutcome(rows: Array(rows.prefix(limit ?? rows.count)), error: error, date: date, credits: credits)
    }
}
