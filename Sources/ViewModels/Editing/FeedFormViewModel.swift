import Feeds
import Library
import Reactive

/// Edits one followed feed. Its stored password and headers' values never enter the form: an empty field keeps them.
package final class FeedFormViewModel: FormViewModel {
    private let feed: StoredFeed
    private let folders: [String]
    private let feedEdits: FeedEditStore

    init(_ feed: StoredFeed, folders: [[String]], feedEdits: FeedEditStore) {
        self.feed = feed
        self.folders = folders.map(FolderPath.written)
        self.feedEdits = feedEdits

        var values: [FormField.ID: String] = [
            .name: feed.givenTitle ?? "", .address: feed.address.withoutLogin.text,
            .refresh: feed.options.isPaused ? "paused" : "on", .interval: feed.options.interval?.asTyped ?? "",
            .listing: feed.options.isHidden ? "hidden" : "shown", .fullText: feed.options.fullText.rawValue,
            .user: feed.user ?? "",
        ]
        for (index, path) in feed.folders.enumerated() { values[.folder(index)] = FolderPath.written(path) }
        for (index, name) in feed.headerNames.enumerated() { values[.header(index)] = name }
        super.init(title: "Edit \(feed.title)", values: values, focus: .name)
    }

    // MARK: Fields

    package override var fields: [FormField] {
        let name = FormField(
            id: .name, kind: .text(placeholder: feed.publishedTitle),
            help: "Leave it empty for the publisher's own name.")
        // A program's feed has no server.
        guard feed.address.programFeedName == nil else {
            return [name] + folderFields + fetchingFields.filter { $0.id != .address }
        }
        return [name] + folderFields + fetchingFields + loginFields + headerIDs.flatMap(headerFields)
    }

    package override var consequence: String? {
        guard let changes = try? changes(), let secrets = feed.secretsLeftBehind(by: changes) else { return nil }
        return "The new address is on another server, so the \(secrets) will be forgotten unless typed again."
    }

    /// What the typed address alone would cost.
    private var forgotten: ForgottenSecrets? {
        (try? TypedValue.address(self[.address])).flatMap { feed.secretsLeftBehind(by: [.address($0)]) }
    }

    private var folderIDs: [FormField.ID] { repetitions(of: FormField.ID.folder(0).label) }
    private var headerIDs: [FormField.ID] { repetitions(of: FormField.ID.header(0).label) }

    private var folderFields: [FormField] {
        let ids = folderIDs
        return ids.map { id in
            let taken = ids.filter { $0 != id }.map { self[$0] }
            return FormField(
                id: id, kind: .text(placeholder: id.index == 0 ? "none" : "add another"),
                help: "A new name makes a folder. Local/Quay is one inside another.",
                suggestions: folders.filter { !taken.contains($0) })
        }
    }

    private var fetchingFields: [FormField] {
        [
            FormField(
                id: .address, kind: .text(placeholder: "https://example.org/feed.xml"),
                help: "The feed keeps its articles and your marks at a new address."),
            FormField(
                id: .refresh, kind: .choice(["on", "paused"]),
                help: "A paused feed is fetched only when you refresh it by itself."),
            FormField(
                id: .interval, kind: .text(placeholder: "auto"),
                help: "How long the feed is left between fetches, such as 45m, 6h or 2d."),
            FormField(
                id: .listing, kind: .choice(["shown", "hidden"]),
                help: "A hidden feed stays out of the combined list. Its own list and its folders still have it."),
            FormField(
                id: .fullText, kind: .choice(FeedOptions.FullText.allCases.map(\.rawValue)), help: fullTextHelp),
        ]
    }

    private var fullTextHelp: String {
        switch FeedOptions.FullText(rawValue: self[.fullText]) ?? .auto {
        case .auto: "An article's page is fetched as you open it, if the feed gave only a part."
        case .always: "Unread articles' pages are fetched after each refresh, so that they read offline."
        case .never: "Articles show only what the feed gave."
        }
    }

    private var loginFields: [FormField] {
        let isToken = feed.user != nil && !feed.hasPassword
        let stored = forgotten?.hasPassword == true ? "type it again" : "unchanged"
        return [
            FormField(
                id: .user, kind: isToken ? .secret(placeholder: "none") : .text(placeholder: "none"),
                help: "For a private feed. Leave it empty to forget the password too."),
            FormField(
                id: .password, kind: .secret(placeholder: feed.hasPassword && !self[.user].isEmpty ? stored : "none"),
                help: "It is sent to the feed's own server, and to no other."),
        ]
    }

    private func headerFields(_ id: FormField.ID) -> [FormField] {
        let name = FormField(
            id: id, kind: .text(placeholder: id.index == 0 ? "none" : "add another"),
            help: "The name of an extra header to send. Leave it empty to remove one.",
            suggestions: ["Cookie", "Authorization", "User-Agent", "Referer"])
        let stored = forgotten?.hasHeaders == true ? "type it again" : "unchanged"
        let value = FormField(
            id: .value(id.index), kind: .secret(placeholder: storedHeader(named: self[id]) == nil ? "" : stored),
            help: "It is as secret as a password, and is sent to the feed's own server alone.")
        return self[id].isEmpty ? [name] : [name, value]
    }

    private func storedHeader(named typed: String) -> String? {
        feed.headerNames.first { $0.lowercased() == typed.trimmed.lowercased() }
    }

    /// What follows a colon in a header's name is its value, so a whole header can be pasted without being shown.
    package override func set(_ text: String, for id: FormField.ID) {
        guard id == .header(id.index), case (let name, let value?) = text.cut(at: ":"), !name.isEmpty else {
            return super.set(text, for: id)
        }
        super.set(name, for: id)
        super.set(value.trimmed, for: .value(id.index))
        setFocus(.value(id.index))
    }

    // MARK: Saving

    override func save() throws(Refusal) -> AnyPublisher<Void, Refusal> {
        let changes = try changes()
        guard !changes.isEmpty else { return try super.save() }
        return feedEdits.edit(feed, changes)
            .mapError { Refusal(message: $0.message) }
            .flatMap { refusal -> AnyPublisher<Void, Refusal> in
                guard let refusal else { return Just(()).setFailureType(to: Refusal.self) }
                let field: FormField.ID? = refusal == .notFollowed ? nil : .address
                return Fail(error: Refusal(field: field, message: refusal.message)).eraseToAnyPublisher()
            }
    }

    /// Only what was changed here is written, so that nothing done elsewhere in the meantime is undone.
    private func changes() throws(Refusal) -> [FeedChange] {
        var changes: [FeedChange] = []
        if isChanged(.name) { changes.append(.title(try read(.name, as: TypedValue.title))) }
        if feed.folders.indices.map(FormField.ID.folder).contains(where: isChanged)
            || folderIDs.contains(where: isChanged)
        {
            changes.append(.folders(try folderPaths()))
        }
        if isChanged(.address) { changes.append(.address(try read(.address, as: TypedValue.address))) }
        if isChanged(.refresh) { changes.append(.paused(!feed.options.isPaused)) }
        if isChanged(.interval) { changes.append(.interval(try read(.interval, as: TypedValue.interval))) }
        if isChanged(.listing) { changes.append(.hidden(!feed.options.isHidden)) }
        if isChanged(.fullText) { changes.append(.fullText(FeedOptions.FullText(rawValue: self[.fullText]) ?? .auto)) }
        return try changes + [loginChange(), headersChange()].compactMap(\.self)
    }

    private func folderPaths() throws(Refusal) -> [[String]] {
        var paths: [[String]] = []
        for id in folderIDs {
            if let path = try read(id, as: TypedValue.folder) { paths.append(path) }
        }
        return paths
    }

    private func loginChange() throws(Refusal) -> FeedChange? {
        guard isChanged(.user) || isChanged(.password) else { return nil }
        let password = try read(.password, as: TypedValue.password)
        guard let user = try read(.user, as: TypedValue.user) else {
            guard password.isEmpty else { throw Refusal(field: .user, message: "A password needs a user name.") }
            return .login(nil)
        }
        return password.isEmpty ? .user(user) : .login(Login(user: user, password: password))
    }

    private func headersChange() throws(Refusal) -> FeedChange? {
        var headers = TypedHeaders()
        for id in headerIDs where !self[id].isEmpty {
            let name = try read(id, as: headers.checked(name:))
            if self[.value(id.index)].isEmpty, let stored = storedHeader(named: name) {
                headers.keep(stored)
            } else {
                try read(.value(id.index)) { value throws(BadValue) in try headers.add(name, value: value) }
            }
        }
        return headers.change == .headers([:], keeping: Set(feed.headerNames)) ? nil : headers.change
    }
}

extension FormField.ID {
    fileprivate static let name: Self = Self("Name")
    fileprivate static let address: Self = Self("Address")
    fileprivate static let refresh: Self = Self("Refresh")
    fileprivate static let interval: Self = Self("Interval")
    fileprivate static let listing: Self = Self("In Following")
    fileprivate static let fullText: Self = Self("Full text")
    fileprivate static let user: Self = Self("User")
    fileprivate static let password: Self = Self("Password")

    fileprivate static func folder(_ index: Int) -> Self { Self("Folder", index) }
    fileprivate static func header(_ index: Int) -> Self { Self("Header", index) }
    fileprivate static func value(_ index: Int) -> Self { Self("Its value", index) }
}
