import Feeds
import FoundationEssentials
import Reactive

/// Takes feeds through fetching, parsing and storing. Fetching waits whenever the later stages fall behind.
@MainActor
final class RefreshPipeline {
    /// A feed whose answer has come.
    struct Arrival: Sendable {
        var feedID: FeedID
        var outcome: FetchOutcome
        var byteCount: Int = 0
        /// The answer counts against the transport's budget until it is stored.
        var share: ByteBudget.Share?
        var newArticles: Int = 0
    }

    /// No request starts while this many bytes of answers wait to be stored.
    static let backlogLimit: Int = 4 << 20
    /// Answers with no articles wait this long for others, or until there are this many, to share one commit.
    private static let linger: Duration = .milliseconds(100)
    private static let arrivalLimit: Int = 256

    /// Emits each batch once it is stored, or has failed to be.
    let finished: PassthroughSubject<(arrivals: [Arrival], error: LibraryError?), Never> = PassthroughSubject()

    var programs: [ProgramFeed] = []

    private let library: Library
    private let transport: any HTTPTransport
    private let worker: any Worker
    private let scheduler: any Scheduler
    private var queue: FetchQueue = FetchQueue()
    private var arrivals: [Arrival] = []
    private var backlog: Int = 0
    private var lingering: (any Cancellable)?
    private var hasLingered: Bool = false
    private var isCommitting: Bool = false
    private var isAdvancing: Bool = false

    private var isBatchReady: Bool {
        guard !isCommitting, !arrivals.isEmpty else { return false }
        return hasLingered || queue.runningCount == 0 || arrivals.count >= Self.arrivalLimit
            || backlog >= Self.backlogLimit || backlog > 0 && arrivals.contains { $0.outcome.itemCount > 0 }
    }

    init(library: Library, transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler) {
        self.library = library
        self.transport = transport
        self.worker = worker
        self.scheduler = scheduler
    }

    func add(_ plans: [FeedPlan], strictHosts: Set<String>) {
        queue.strictHosts = strictHosts
        queue.add(plans)
        advance()
    }

    /// Starts all that can start. It loops, because a step that answers at once would otherwise recurse for each feed.
    private func advance() {
        guard !isAdvancing else { return }
        isAdvancing = true
        defer { isAdvancing = false }
        while true {
            if backlog < Self.backlogLimit, arrivals.count < Self.arrivalLimit, let plan = queue.startNext() {
                fetch(plan)
            } else if isBatchReady {
                commitBatch()
            } else {
                return lingerIfNeeded()
            }
        }
    }

    private func fetch(_ plan: FeedPlan) {
        answer(to: plan).runToEnd { [self] result in
            queue.finish(plan)
            switch result {
            case .success(let response):
                read(response, plan: plan)
            case .failure(let error):
                arrivals.append(Arrival(feedID: plan.feedID, outcome: .failed(error)))
            }
            advance()
        }
    }

    private func answer(to plan: FeedPlan) -> AnyPublisher<HTTPResponse, ServiceError> {
        if let name = plan.address.programFeedName { return output(ofProgram: name, for: plan) }
        if let answer = plan.answer { return Just(answer).setFailureType(to: ServiceError.self) }
        var request = plan.request
        request.keepsShare = true
        return transport.publisher(for: request).mapError { ServiceError($0, service: plan.service) }
    }

    /// A feed whose section has gone stays followed, so that commenting it out loses neither its folders nor its name.
    private func output(ofProgram name: String, for plan: FeedPlan) -> AnyPublisher<HTTPResponse, ServiceError> {
        guard let program = programs.first(where: { FeedID($0.address) == FeedID(plan.address) }) else {
            let message = "The settings have no [feed \(name)]. Put it back, or unfollow the feed."
            return Fail(error: ServiceError(.refusedRequest, service: plan.service, message: message))
                .eraseToAnyPublisher()
        }
        return program.output.map { HTTPResponse(status: 200, body: $0, address: plan.address) }
            .mapError { ServiceError($0.kind, service: plan.service, message: $0.message) }
    }

    private func read(_ response: HTTPResponse, plan: FeedPlan) {
        if let outcome = FetchOutcome(statusOf: response, plan: plan, now: scheduler.date) {
            arrivals.append(Arrival(feedID: plan.feedID, outcome: outcome))
            if let failure = outcome.failure, failure.isRateLimit { giveUp(on: plan.address.host, because: failure) }
            return
        }
        let (byteCount, share) = (response.body.count, response.share)
        backlog += byteCount
        worker.value { FetchOutcome(parsing: response, plan: plan) }.runToEnd { [self] result in
            arrivals.append(Arrival(feedID: plan.feedID, outcome: result.get(), byteCount: byteCount, share: share))
            advance()
        }
    }

    /// Nothing is stored for the feeds that were not asked for, so they go on counting as having waited.
    private func giveUp(on host: String, because failure: ServiceError) {
        let unasked = queue.removeWaiting(on: host).map {
            Arrival(feedID: $0.feedID, outcome: .failed($0.sharing(failure)))
        }
        if !unasked.isEmpty { finish(unasked, error: nil) }
    }

    private func lingerIfNeeded() {
        guard lingering == nil, !arrivals.isEmpty else { return }
        lingering = scheduler.schedule(after: Self.linger) { [weak self] in
            self?.hasLingered = true
            self?.advance()
        }
    }

    private func commitBatch() {
        lingering?.cancel()
        (lingering, hasLingered, isCommitting) = (nil, false, true)
        let batch = takeBatch()
        library.record(batch.map { ($0.feedID, $0.outcome) }).runToEnd { [self] result in
            isCommitting = false
            switch result {
            case .success(let receipts): settle(batch, receipts: receipts)
            case .failure(let error): finish(batch, error: error)
            }
            advance()
        }
    }

    private func takeBatch() -> [Arrival] {
        var (count, itemCount) = (0, 0)
        while count < arrivals.count, itemCount < FeedWriter.batchSize {
            itemCount += arrivals[count].outcome.itemCount
            count += 1
        }
        defer { arrivals.removeFirst(count) }
        return Array(arrivals.prefix(count))
    }

    private func settle(_ batch: [Arrival], receipts: [FeedWriter.Receipt]) {
        var complete: [Arrival] = []
        for (var arrival, receipt) in zip(batch, receipts) {
            arrival.newArticles += receipt.newIDs.count
            if receipt.isComplete {
                complete.append(arrival)
            } else {
                arrivals.append(arrival)
            }
        }
        finish(complete, error: nil)
    }

    private func finish(_ batch: [Arrival], error: LibraryError?) {
        backlog -= batch.reduce(0) { $0 + $1.byteCount }
        finished.send((batch, error))
    }
}
