import Feeds

/// What the user has chosen for one feed.
struct FeedSubscription: Equatable, Sendable {
    var feedID: FeedID
    /// The feed's address when this was read, which is what the login was given for.
    var address: WebAddress?
    var isFollowed: Bool = false
    var title: String?
    /// The feed's folders, each as `FolderPath` stores it.
    var folders: [String] = []
    var options: FeedOptions = FeedOptions()
    var login: Login?
    var headers: ExtraHeaders?

    /// Whether a list's login may take the feed to the server that the list names. It may not if the list is older than
    /// the feed's move, or if the stored password would go along.
    func accepts(_ listed: Login, for listedAddress: WebAddress) -> Bool {
        guard login != nil, let address, !listedAddress.origin.sharesLogin(with: address.origin) else { return true }
        return FeedID(listedAddress) == FeedID(address) && !listed.password.isEmpty
    }

    /// Follows the feed, adding to the choices made before and replacing none but the password.
    mutating func follow(title: String?, folders: [String], login: Login?) {
        isFollowed = true
        if login?.password.isEmpty == false || self.login == nil { self.login = login }
        self.title = self.title ?? title
        add(folders: folders)
    }

    /// The secrets that a new address must not have go first, so that only those given with it reach its server.
    mutating func apply(_ changes: [FeedChange], at present: WebAddress) {
        let address = changes.address ?? present
        if !present.origin.sharesLogin(with: address.origin) { login = nil }
        if present.origin != address.origin { headers = nil }
        login = changes.address?.login ?? login

        for change in changes {
            switch change {
            case .title(let name): title = name
            case .folders(let paths): folders = paths.map(FolderPath.text).distinct(by: \.self)
            case .addedFolders(let paths): add(folders: paths.map(FolderPath.text))
            case .address: break
            case .paused(let isPaused): options.isPaused = isPaused
            case .hidden(let isHidden): options.isHidden = isHidden
            case .interval(let interval): options.interval = interval
            case .fullText(let fullText): options.fullText = fullText
            case .login(let new): login = new
            case .user(let user): login = Login(user: user, password: login?.password ?? "")
            case .headers(let fields, let keptNames):
                let kept = headers?.fields(for: address).filter { keptNames.contains($0.key) } ?? [:]
                headers = ExtraHeaders(kept.merging(fields) { $1 }, for: address)
            }
        }
    }

    private mutating func add(folders new: [String]) {
        folders = (folders + new.filter { !$0.isEmpty }).distinct(by: \.self)
    }
}
