import Foundation

/// The Google Reader API as FreshRSS or Miniflux has it, with the traps of each. It notes any request that a careful
/// client would not make.
package struct GoogleReaderAPI: Sendable {
    package enum Flavour: String, CaseIterable, Sendable {
        case freshRSS = "freshrss"
        case miniflux
    }

    package typealias Reply = (status: Int, body: String)
    private typealias Fields = [(name: String, value: String)]

    package static let user: String = "ann"
    package static let password: String = "tide & time=+100%"
    private static let state: String = "user/-/state/com.google/"
    private static let itemPrefix: String = "tag:google.com,2005:reader/item/"
    /// PHP reads no more fields of a form.
    private static let fieldLimit: Int = 1_000

    package let flavour: Flavour
    package var contents: ServerContents = ServerContents()
    package var pageLimit: Int
    /// Changing this makes every login lapse.
    package var session: Int = 1
    /// Whether writes are answered with OK, and not made.
    package var ignoresWrites: Bool = false
    package var bodiesServed: Int = 0
    package var logins: Int = 0
    package private(set) var mistakes: [String] = []

    package init(_ flavour: Flavour) {
        self.flavour = flavour
        pageLimit = flavour == .miniflux ? 1_000 : 20_000
    }

    package mutating func answer(target: String, authorization: String?, body: Data?) -> Reply {
        let parts = target.split(separator: "?", maxSplits: 1).map(String.init)
        let (base, query) = (
            flavour == .freshRSS ? "/api/greader.php/" : "/", Self.fields(in: parts.dropFirst().joined())
        )
        guard let path = parts.first, path.hasPrefix(base) else { return (302, "") }
        let all = Self.fields(in: String(decoding: body ?? Data(), as: UTF8.self))
        if all.count > Self.fieldLimit { mistakes.append("A form of \(all.count) fields") }
        let form = Array(all.prefix(Self.fieldLimit))

        let call = path.dropFirst(base.count)
        if call == "accounts/ClientLogin" { return logIn(form) }
        let hasToken = form.last("T") == "token\(session)"
        let hasAuth = authorization == "GoogleLogin auth=ann/auth\(session)"
        guard body == nil ? hasAuth : hasToken && (hasAuth || flavour == .miniflux) else {
            return (401, "Unauthorized!")
        }

        switch (call.dropFirst("reader/api/0/".count), body != nil) {
        case ("token", false): return (200, "token\(session)\n")
        case ("subscription/list", false): return query.last("output") == "json" ? subscriptions() : (501, "")
        case ("subscription/quickadd", true): return add(form.last("quickadd") ?? "")
        case ("subscription/edit", true): return ignoresWrites ? (200, "OK") : edit(form)
        case ("stream/items/ids", false): return ids(query)
        case ("stream/items/contents", true): return items(at: indices(in: form))
        case ("edit-tag", true): return ignoresWrites ? (200, "OK") : mark(form)
        default:
            mistakes.append("A call to \(call)")
            return flavour == .miniflux ? (200, "[]") : (400, "Bad Request!")
        }
    }

    private mutating func logIn(_ form: Fields) -> Reply {
        logins += 1
        guard form.last("Email") == Self.user, form.last("Passwd") == Self.password else {
            return (401, "Unauthorized!")
        }
        return (200, "SID=ann/auth\(session)\nLSID=null\nAuth=ann/auth\(session)\n")
    }

    // MARK: Feeds

    private var defaultFolder: String { flavour == .freshRSS ? "Uncategorized" : "All" }
    private var userPrefix: String { flavour == .freshRSS ? "user/-/" : "user/1/" }

    private func subscriptions() -> Reply {
        let rows = contents.feeds.map { feed -> [String: Any] in
            let folder = feed.folder ?? defaultFolder
            return [
                "id": "feed/\(feed.id)", "title": widened(feed.title, "&<>?/,"), "url": feed.address, "htmlUrl": "",
                "categories": [["id": "\(userPrefix)label/\(folder)", "label": folder]],
            ]
        }
        return Self.json(["subscriptions": rows])
    }

    private mutating func add(_ address: String) -> Reply {
        if let id = contents.subscribe(to: address) { return Self.json(["numResults": 1, "streamId": "feed/\(id)"]) }
        return flavour == .miniflux ? (500, "{}") : Self.json(["numResults": 0, "error": "No feed at \(address)"])
    }

    private mutating func edit(_ form: Fields) -> Reply {
        guard let index = contents.feeds.firstIndex(where: { "feed/\($0.id)" == form.last("s") }) else {
            return form.last("ac") == "edit" ? (200, "OK") : (400, "Bad Request!")
        }
        if form.last("ac") == "unsubscribe" {
            contents.unsubscribe(from: contents.feeds[index].address)
            return (200, "OK")
        }
        if let title = form.last("t") { contents.feeds[index].title = title }
        if let label = form.last("a")?.dropFirst("user/-/label/".count) {
            contents.feeds[index].folder = label == defaultFolder ? nil : String(label)
        } else if form.last("r") != nil, flavour == .freshRSS {
            contents.feeds[index].folder = nil
        }
        return (200, "OK")
    }

    // MARK: Items

    /// An unknown stream means everything. A later page loses an id if the list has changed since the last.
    private mutating func ids(_ query: Fields) -> Reply {
        let stream = query.last("s") ?? ""
        if ![Self.state + "reading-list", Self.state + "starred"].contains(stream) {
            mistakes.append("The stream \(stream)")
        }
        let (starredOnly, unreadOnly) = (stream == Self.state + "starred", query.last("xt") == Self.state + "read")
        var ids = contents.items.reversed().filter { ($0.isStarred || !starredOnly) && !($0.isRead && unreadOnly) }.map(
            \.id)[...]
        let from = query.last("c").flatMap { Int($0) }
        if let from { ids = flavour == .miniflux ? ids.dropFirst(from) : ids.drop { $0 > from }.dropFirst() }

        let size = min(query.last("n").flatMap { Int($0) } ?? 20, pageLimit)
        let page = ids.prefix(size)
        var answer: [String: Any] = ["itemRefs": page.map { ["id": String($0)] }]
        if page.count == size, let last = page.last {
            answer["continuation"] = String(flavour == .miniflux ? (from ?? 0) + size : last)
        }
        return Self.json(answer)
    }

    private mutating func items(at indices: [Int]) -> Reply {
        if indices.isEmpty, flavour == .miniflux {
            return (400, #"{"error_message": "no items returned from the database"}"#)
        }
        bodiesServed += indices.count
        let rows = indices.reversed().map { index -> [String: Any] in
            let item = contents.items[index]
            let states = ["reading-list", item.isRead ? "read" : nil, item.isStarred ? "starred" : nil].compactMap(
                \.self)
            return [
                "id": Self.itemPrefix + String(format: "%016lx", item.id), "title": widened(item.post.title, "&<>"),
                "published": Int(item.post.date.timeIntervalSince1970), "canonical": [["href": item.post.link ?? ""]],
                "categories": states.map { "\(userPrefix)state/com.google/\($0)" } + ["read"],
                "origin": ["streamId": "feed/\(item.feed)"], "summary": ["content": item.post.body],
            ]
        }
        return Self.json(["items": rows])
    }

    /// Of two fields with one name only the last counts, and a state with the user's name in it is ignored.
    private mutating func mark(_ form: Fields) -> Reply {
        if form.count(where: { $0.name == "a" || $0.name == "r" }) != 1 { mistakes.append("Not one state in a call") }
        for index in indices(in: form) {
            for (name, value) in [("a", true), ("r", false)] {
                if form.last(name) == Self.state + "read" { contents.items[index].isRead = value }
                if form.last(name) == Self.state + "starred" { contents.items[index].isStarred = value }
            }
        }
        return (200, "OK")
    }

    private mutating func indices(in form: Fields) -> [Int] {
        let given = form.filter { $0.name == "i" }.map(\.value)
        if given.isEmpty || !given.allSatisfy({ $0.hasPrefix(Self.itemPrefix) }) {
            mistakes.append("Ids not in the long form")
        }
        let ids = Set(given.compactMap { Int($0.suffix(16), radix: 16) })
        return contents.items.indices.filter { ids.contains(contents.items[$0].id) }
    }

    // MARK: Spelling

    private func widened(_ title: String, _ characters: String) -> String {
        guard flavour == .freshRSS else { return title }
        let scalars = title.unicodeScalars.map {
            characters.unicodeScalars.contains($0) ? Unicode.Scalar($0.value + 0xFEE0) ?? $0 : $0
        }
        return String(String.UnicodeScalarView(scalars))
    }

    private static func fields(in text: String) -> Fields {
        text.split(separator: "&").map { field in
            let parts = field.split(separator: "=", maxSplits: 1).map {
                String($0.replacing("+", with: " ")).removingPercentEncoding ?? ""
            }
            return (parts.first ?? "", parts.dropFirst().joined())
        }
    }

    private static func json(_ object: [String: Any]) -> Reply {
        (200, String(decoding: (try? JSONSerialization.data(withJSONObject: object)) ?? Data(), as: UTF8.self))
    }
}

extension [(name: String, value: String)] {
    fileprivate func last(_ name: String) -> String? {
        last { $0.name == name }?.value
    }
}
