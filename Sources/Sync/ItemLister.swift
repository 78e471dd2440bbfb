import Feeds
import Library
import Reactive

/// Pages through the server's lists of ids, to learn which items have to be fetched.
@MainActor
struct ItemLister {
    /// How many of the newest items are kept besides the unread and the starred.
    private static let recentLimit: Int = 10_000
    /// No list is followed further, whatever the server says.
    private static let listLimit: Int = 1_000_000
    private static let glimpseSize: Int = 100

    let server: any SyncServer
    let ledger: SyncLedger
    /// Fetches a few of the newest items, so that a first sync has something to show while it lists the rest.
    let glimpse: ([String]) -> Step<Void>

    func doubtfulIDs() -> Step<[String]> {
        ledger.isBehind().step.then { isBehind in
            list(.unread, isBehind: isBehind).then { unread in
                list(.recent, isBehind: isBehind).then { recent in
                    list(.starred, isBehind: false).record {
                        ledger.doubtful(unread: unread, starred: $0, recent: recent)
                    }
                }
            }
        }
    }

    private func list(_ list: ItemList, isBehind: Bool) -> Step<[String]> {
        server.ids(in: list, from: nil)
            .then { page in isBehind ? showNewest(of: page).map { page } : .just(page) }
            .then { follow($0, in: list, after: [], isBehind: isBehind) }
    }

    private func showNewest(of page: IDPage) -> Step<Void> {
        ledger.unknown(among: Array(page.ids.prefix(Self.glimpseSize))).step.then(glimpse)
    }

    private func follow(_ page: IDPage, in list: ItemList, after earlier: [[String]], isBehind: Bool) -> Step<[String]>
    {
        let pages = earlier + [page.ids]
        let limit = list == .recent ? Self.recentLimit : Self.listLimit
        // A server that ignores the continuation gives the same page for ever.
        guard let continuation = page.continuation, let last = page.ids.last, page.ids != earlier.last,
            pages.reduce(0, { $0 + $1.count }) < limit
        else { return .just(Array(pages.joined())) }

        let goesOn = list == .recent && !isBehind ? ledger.unknown(among: [last]).step.map { !$0.isEmpty } : .just(true)
        return goesOn.then { goesOn in
            guard goesOn else { return .just(Array(pages.joined())) }
            return server.ids(in: list, from: continuation).then {
                follow($0, in: list, after: pages, isBehind: isBehind)
            }
        }
    }
}
