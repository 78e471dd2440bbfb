import Feeds
import Library
import Reactive
import ViewModels

extension Command {
    static let edit: Command = Command(
        name: "edit",
        summary: "Rename, file, move, pause or log in to a followed feed",
        parameters: [.feed] + Parameter.changes,
        opposites: [[.pause, .resume], [.hide, .show]],
        examples: [
            "example.org --title Quay --folder Local/Quay", "example.org --interval 6h --full-text always",
            "example.org --header - < cookie.txt",
        ],
        run: editFeed
    )

    @MainActor
    private static func editFeed(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let invocation = context.invocation
        guard let typed = invocation[.feed] else { throw .usage("Name a feed or its site.", of: .edit) }
        guard Parameter.changes.contains(where: invocation.has) else {
            throw .usage("Say what to change, as with --title, --folder or --pause.", of: .edit)
        }
        guard invocation.arguments[.header, default: []].allSatisfy({ $0 == "-" }) else {
            throw .usage("--header takes only -. Headers are secrets, so give them on standard input.", of: .edit)
        }
        let stated = try changes(in: invocation)
        let user = try invocation.read(.user, as: TypedValue.user).last ?? nil
        let container = try context.makeContainer()
        let feedEdits = container.feedEdits

        // The feed is found first, so that nobody is asked for a password that has no use.
        return context.fillSample(container)
            .flatMap { container.subscriptions.findOnlyFollowed(matching: typed) }
            .flatMap { feedEdits.feed(FeedID($0.address)).mapError(Failure.init) }
            .flatMap { feed in
                let reading = Result { () throws(Failure) -> (StoredFeed, [FeedChange]) in
                    guard let feed else { throw Failure([FeedRefusal.notFollowed.message]) }
                    return (feed, try stated + secrets(of: user, withHeaders: invocation.has(.header)))
                }
                return reading.publisher
            }
            .flatMap { feed, changes in
                feedEdits.change(feed.id, by: changes).map { ($0, feed.secretsLeftBehind(by: changes)) }
            }
            .finish { feed, forgotten throws(Failure) in
                try Console.print("Edited \(feed.listed.label).\n")
                guard let forgotten else { return }
                Console.warn([
                    "The new address is on another server, so the feed's \(forgotten) did not go with it.",
                    "If that server should have any, give them with --user NAME or --header -.",
                ])
            }
    }

    /// The changes that the arguments alone make.
    private static func changes(in invocation: Invocation) throws(Failure) -> [FeedChange] {
        var changes = try invocation.read(.title, as: TypedValue.title).map(FeedChange.title)
        changes += try invocation.read(.address, as: TypedValue.address).map(FeedChange.address)
        changes += try invocation.read(.interval, as: TypedValue.interval).map(FeedChange.interval)
        if invocation.has(.folder) {
            changes.append(.folders(try invocation.read(.folder, as: TypedValue.folder).compactMap(\.self)))
        }
        if invocation.has(.pause) || invocation.has(.resume) { changes.append(.paused(invocation.has(.pause))) }
        if invocation.has(.hide) || invocation.has(.show) { changes.append(.hidden(invocation.has(.hide))) }
        if let choice = invocation[.fullText].flatMap(FeedOptions.FullText.init) { changes.append(.fullText(choice)) }
        if invocation[.user] == "" { changes.append(.login(nil)) }
        return changes
    }

    /// Reads the password, and after it the headers.
    private static func secrets(of user: String?, withHeaders: Bool) throws(Failure) -> [FeedChange] {
        guard user != nil || withHeaders else { return [] }
        return try SecretInput.read { input throws(Failure) -> [FeedChange] in
            var changes: [FeedChange] = []
            if let user { changes.append(.login(Login(user: user, password: try password(from: &input)))) }
            guard withHeaders else { return changes }
            let change = try headers(from: &input).change
            // A lone header would have been taken for the password.
            guard user == nil || change != TypedHeaders().change else {
                throw .usage("With --user, give the password on the first line and the headers after it.", of: .edit)
            }
            return changes + [change]
        }
    }

    private static func password(from input: inout SecretInput) throws(Failure) -> String {
        guard let line = try input.line(prompt: "Password: ") else {
            throw .usage("--user needs a password on standard input. An empty line stands for none.", of: .edit)
        }
        do {
            return try TypedValue.password(line)
        } catch {
            throw .usage("--user: \(error.message)", of: .edit)
        }
    }

    private static func headers(from input: inout SecretInput) throws(Failure) -> TypedHeaders {
        let lines = try input.remainingLines(prompt: "Header (Name: value), or Enter to end: ")
        var headers = TypedHeaders()
        for (number, line) in zip(1..., lines.filter { !$0.trimmed.isEmpty }) {
            do {
                try headers.add(line: line)
            } catch {
                throw .usage("--header, header \(number): \(error.message)", of: .edit)
            }
        }
        return headers
    }
}

extension Parameter {
    fileprivate static let changes: [Parameter] = [
        .title, .folder, .address, .pause, .resume, .interval, .hide, .show, .fullText, .user, .header,
    ]

    fileprivate static let feed: Parameter = .required("URL", .text, "The feed's address, or what was given to add")
    fileprivate static let title: Parameter = .option(
        "--title", "T", .text, "Give it this name, or with \"\" its publisher's"
    ).clearable
    fileprivate static let folder: Parameter = .option(
        "--folder", "F", .text, "Put it in this folder, such as Local/Quay, in place of its others; \"\" is none"
    ).repeatable.clearable
    fileprivate static let address: Parameter = .option(
        "--address", "URL", .text, "Fetch it from here, keeping its articles and marks")
    fileprivate static let pause: Parameter = .flag("--pause", "Leave it out of refreshes")
    fileprivate static let resume: Parameter = .flag("--resume", "Refresh it again")
    fileprivate static let interval: Parameter = .option(
        "--interval", "TIME", .text, "Leave it this long between fetches, such as 45m, 6h or 2d; auto is the usual")
    fileprivate static let hide: Parameter = .flag("--hide", "Keep it out of the combined list")
    fileprivate static let show: Parameter = .flag("--show", "Put it back in the combined list")
    fileprivate static let fullText: Parameter = .option(
        "--full-text", "WHEN", .oneOf(FeedOptions.FullText.allCases.map(\.rawValue)),
        "When to fetch its articles' pages")
    fileprivate static let user: Parameter = .option(
        "--user", "NAME", .text, "Log in with a password that is asked for, or read from standard input; \"\" logs out"
    ).clearable
    fileprivate static let header: Parameter = .option(
        "--header", "-", .text, "Replace its extra headers with the lines of standard input, each as Name: value")
}
