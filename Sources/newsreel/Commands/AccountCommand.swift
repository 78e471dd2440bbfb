import Feeds
import Library
import Reactive
import Sync
import TUI
import ViewModels

extension Command {
    static let account: Command = Command(
        name: "account",
        summary: "Show, add or remove the account on a server that syncs",
        parameters: [.action, .kind, .server, .user, .passwordCommand, .jsonState],
        examples: [
            "add freshrss https://rss.example.org --user ann",
            "add tt-rss a.example --user bo --password-command 'pass rss'", "remove",
        ],
        run: manageAccount
    )

    @MainActor
    private static func manageAccount(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let invocation = context.invocation
        let action = invocation[.action].flatMap(AccountAction.init)
        if action != .add, let stray = [Parameter.kind, .user, .passwordCommand].first(where: invocation.has) {
            throw .usage("\(stray.name) goes only with account add.", of: .account)
        }
        guard action == nil || !invocation.has(.jsonState) else {
            throw .usage("--json goes only with account alone.", of: .account)
        }
        guard !invocation.has(.demo) else { throw Failure(["The sample has no account. Leave out --demo."]) }

        let store = try context.makeContainer().account
        switch action {
        case nil: return show(store, asJSON: invocation.has(.jsonState), context: context)
        case .add: return try add(to: store, context: context)
        case .remove: return remove(from: store)
        case .confirm, .keep: return settle(in: store, removing: action == .confirm)
        }
    }

    @MainActor
    private static func show(_ store: AccountStore, asJSON: Bool, context: Context) -> AnyPublisher<ExitStatus, Never> {
        store.read().mapError(Failure.init).finish { state throws(Failure) in
            guard !asJSON else { return try Console.print((state?.json.jsonText ?? "null") + "\n") }
            try Console.print(state?.report(at: context.now) ?? "There is no account. See newsreel account --help.\n")
        }
    }

    // MARK: Adding

    @MainActor
    private static func add(to store: AccountStore, context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never>
    {
        let stated = try account(in: context.invocation)
        guard !context.isOffline else { throw Failure(["No account was added, because of --offline."]) }
        // The library is asked first, so that nobody types a password that has no use.
        return store.read().mapError(Failure.init)
            .flatMap { state in Result { () throws(Failure) in try completed(stated, beside: state?.account) }.publisher
            }
            .flatMap { account in store.add(account).mapError { Failure(["The account was not added.", $0.message]) } }
            .flatMap { () -> AnyPublisher<SyncOutcome?, Failure> in
                try? Console.print("Logged in to \(stated.name) as \(stated.user.printable).\n")
                return SyncOutcome.ofSync(in: store, announcesUploads: true).setFailureType(to: Failure.self)
            }
            .finish { outcome throws(Failure) in
                guard let outcome else { return }
                try outcome.conclude(advice: ["The account has been added, and newsreel refresh takes up its sync."])
                try Console.print(
                    outcome.summary + "\nTags, notes, mutes and saved articles that it lacks stay on this machine.\n")
            }
    }

    private static func account(in invocation: Invocation) throws(Failure) -> Account {
        guard let kind = invocation[.kind].flatMap(Account.Kind.init) else {
            throw .usage(
                "Name the kind of server: \(Account.Kind.allCases.map(\.rawValue).alternatives).", of: .account)
        }
        let addresses = try invocation.read(.server) { typed throws(BadValue) in try TypedValue.server(typed, of: kind)
        }
        guard let address = addresses.last else { throw .usage("Name the server. \(kind.addressAdvice)", of: .account) }
        guard let user = try invocation.read(.user, as: TypedValue.accountUser).last else {
            throw .usage("Give your user name on the server, with --user NAME.", of: .account)
        }
        let command = try invocation.read(.passwordCommand, as: TypedValue.passwordCommand).last
        return Account(kind: kind, address: address, user: user, password: command)
    }

    private static func completed(_ stated: Account, beside present: Account?) throws(Failure) -> Account {
        if let present, !present.isSame(as: stated) {
            throw Failure([present.occupancyMessage, "newsreel account remove keeps every feed, article and mark."])
        }
        if let warning = stated.warning { Console.warn([warning]) }
        guard stated.password == nil else { return stated }

        let prompt = stated.kind == .freshRSS ? "API password: " : "Password: "
        guard let line = try SecretInput.read({ input throws(Failure) in try input.line(prompt: prompt) }) else {
            throw .usage("Give the password on standard input, or use --password-command.", of: .account)
        }
        var account = stated
        do {
            account.password = try TypedValue.accountPassword(line)
        } catch {
            throw .usage(error.message, of: .account)
        }
        return account
    }

    // MARK: Removing

    @MainActor
    private static func remove(from store: AccountStore) -> AnyPublisher<ExitStatus, Never> {
        store.remove().mapError(Failure.init).finish { state throws(Failure) in
            guard let state else { throw Failure(["There is no account."]) }
            let feeds = state.syncedFeedCount.counting("feed")
            try Console.print(
                "Removed the account. Its \(feeds) will be fetched from here, and the server keeps its own.\n")
            guard state.waitingCount > 0 else { return }
            Console.warn([
                "\(state.account.name) never heard of \(state.waitingCount.counting("change")), which you keep here."
            ])
        }
    }

    @MainActor
    private static func settle(in store: AccountStore, removing: Bool) -> AnyPublisher<ExitStatus, Never> {
        store.settleHeldRemovals(removing: removing).mapError(Failure.init)
            .flatMap { held in
                (held.count > 0 ? SyncOutcome.ofSync(in: store) : Just(nil).eraseToAnyPublisher()).map { (held, $0) }
            }
            .finish { held, outcome throws(Failure) in
                guard held.count > 0 else { throw Failure(["No feed is waiting for your word."]) }
                try Console.print(
                    "\(removing ? "Removing" : "Keeping") \(held.count.counting("feed")), here and on the server.\n")
                try outcome?.conclude()
            }
    }
}

private enum AccountAction: String, CaseIterable {
    case add, remove, confirm, keep
}

extension Parameter {
    fileprivate static let action: Parameter = .operand(
        "ACTION", .oneOf(AccountAction.allCases.map(\.rawValue)),
        "What to do, where the last two answer whether many feeds are to be removed")
    fileprivate static let kind: Parameter = .operand(
        "KIND", .oneOf(Account.Kind.allCases.map(\.rawValue)), "The kind of server to add")
    fileprivate static let jsonState: Parameter = .flag("--json", "Print the state as a JSON object")
    fileprivate static let server: Parameter = .operand("URL", .text, "The server's address")
    fileprivate static let user: Parameter = .option(
        "--user", "NAME", .text, "Log in as this user, with a password that is asked for, or read from standard input")
    fileprivate static let passwordCommand: Parameter = .option(
        "--password-command", "C", .text, "Run this for the password whenever it is needed, and store none")
}
