import CCurl

/// libcurl's multi handle: the transfers under way, and the connections that they share. It belongs to one thread.
final class CurlMulti {
    typealias Completion = @Sendable (Attempt.Outcome) -> Void

    /// The one operation that libcurl allows from another thread. It must not be used after `close()`.
    struct Waker: @unchecked Sendable {
        fileprivate let handle: UnsafeMutableRawPointer

        @discardableResult
        func wake() -> Bool {
            ccurl_multi_wakeup(handle) == CURLM_OK
        }
    }

    private static let idleConnectionLimit: Int = 32
    private static let initialization: Void = ccurl_initialize()

    let waker: Waker
    private let handle: UnsafeMutableRawPointer
    private let userAgent: String
    private let longestSleepMilliseconds: Int32
    private var transfers: [Int: (transfer: CurlTransfer, completion: Completion)] = [:]

    /// Fails if libcurl cannot be loaded.
    init?(userAgent: String) {
        guard ccurl_load() else { return nil }
        Self.initialization
        guard let handle = ccurl_multi_init() else { fatalError("libcurl is out of memory.") }
        ccurl_multi_set_number(handle, CURLMOPT_MAXCONNECTS, Self.idleConnectionLimit)
        self.handle = handle
        self.userAgent = userAgent
        waker = Waker(handle: handle)
        // With no descriptor to spare, libcurl cannot be woken, and has to look for commands by itself.
        longestSleepMilliseconds = waker.wake() ? .max : 100
    }

    func start(_ attempt: Attempt, id: Int, share: ByteBudget.Share, completion: @escaping Completion) {
        do {
            let transfer = try CurlTransfer(attempt, share: share, userAgent: userAgent)
            guard ccurl_multi_add_handle(handle, transfer.handle) == CURLM_OK else {
                return completion(transfer.outcome(CURLE_FAILED_INIT))
            }
            transfers[id] = (transfer, completion)
        } catch {
            completion(.ended(.failure(error)))
        }
    }

    func cancel(id: Int) {
        guard let (transfer, _) = transfers.removeValue(forKey: id) else { return }
        withExtendedLifetime(transfer) { _ = ccurl_multi_remove_handle(handle, transfer.handle) }
    }

    /// Does what can be done now.
    func perform() {
        var count: Int32 = 0
        ccurl_multi_perform(handle, &count)
        while let message = ccurl_multi_info_read(handle, &count)?.pointee {
            guard message.msg == CURLMSG_DONE,
                let (id, entry) = transfers.first(where: { $0.value.transfer.handle == message.easy_handle })
            else { continue }
            entry.completion(entry.transfer.outcome(message.data.result))
            cancel(id: id)
        }
    }

    /// Sleeps until there is more to do.
    func wait() {
        ccurl_multi_poll(handle, longestSleepMilliseconds)
    }

    func close() {
        for id in transfers.keys {
            cancel(id: id)
        }
        ccurl_multi_cleanup(handle)
    }
}
