import Desktop
import Feeds
import Library

/// Turns the lines of newsboat's files that are not plain feeds into watches and settings, and names the rest.
struct NewsboatConverter {
    private static let openings: Set<String> = [
        "open-in-browser", "open-in-browser-and-mark-read", "open-in-browser-noninteractively",
    ]

    private static let passwordLoss: String = "its password is not printed, and has to be put back"

    private(set) var watches: [Watch] = []
    private(set) var settings: SettingsDraft = SettingsDraft()
    /// What could not be carried over, or not all of it.
    private(set) var skipped: [SubscriptionList.Skipped] = []
    /// The feeds of `exec:` and `filter:` lines, by the first word of each.
    private(set) var programFeeds: [String: ListedFeed] = [:]

    private let translator: FilterTranslator
    /// What is lost of the line in hand.
    private var losses: [String] = []

    init(translator: FilterTranslator) {
        self.translator = translator
    }

    // MARK: The urls file

    /// Takes a line that is not the address of a feed. `reason` is given if it is nothing else either.
    mutating func addSource(_ line: NewsboatLine, in file: String, otherwise reason: String) {
        let source = line.words.first ?? ""
        let (kind, rest) = source.cut(at: ":")
        let label = kind == "exec" || kind == "filter" ? "the \(kind): feed" : line.text.withoutLogins
        attempt(line, shownAs: label, in: file) { converter throws(Untranslatable) in
            switch (kind, rest?.cut(at: ":")) {
            case ("query", (let name, let filter?)?):
                let watch = Watch(local: try converter.query(for: NewsboatFilter(filter)), named: name.plainLine)
                converter.watches.append(watch)
            case ("exec", _) where rest?.plainLine != nil:
                let command = converter.command(rest ?? "")
                converter.addFeed(line, named: command.program, running: command.words)
            case ("filter", (let script, let stated?)?):
                guard let address = WebAddress(stated) else { throw Untranslatable("it filters no web address") }
                let words = converter.command(script).words(filtering: address)
                if address.login != nil { converter.losses.append(Self.passwordLoss) }
                converter.addFeed(line, named: address.host, running: words)
            default:
                throw Untranslatable(["query", "exec", "filter"].contains(kind) ? "a part of it is missing" : reason)
            }
        }
    }

    private mutating func addFeed(_ line: NewsboatLine, named fallback: String, running words: String) {
        guard let source = line.words.first, programFeeds[source] == nil else { return }
        let name = settings.add(.feed, named: line.feedTitle ?? fallback, ["run": words])
        let address = ProgramFeed.address(named: name)
        programFeeds[source] = ListedFeed(address: address, title: line.feedTitle, folders: line.feedFolders)
    }

    // MARK: The config file

    /// Only a line's command is ever shown, with a macro's key, because the rest may be a password.
    mutating func addSetting(_ line: NewsboatLine, in file: String) {
        let words = line.words
        let name = (words.first ?? "").cut(at: "=").before
        let label = ["macro", "bind"].contains(name) ? words.prefix(2).joined(separator: " ") : name
        attempt(line, shownAs: label, in: file) { converter throws(Untranslatable) in
            guard !line.text.replacing("\\`", with: "").contains("`") else {
                throw Untranslatable("it runs a command between backticks")
            }
            try converter.convert(name, arguments: Array(words.dropFirst()), operations: line.operations)
        }
    }

    private mutating func convert(_ name: String, arguments: [String], operations: [[String]]) throws(Untranslatable) {
        switch (name, arguments.count) {
        case ("browser", 1...), ("player", 1...):
            settings.set(name, to: try command(arguments.joined(separator: " ")).words(opening: "%s"))
        case ("reload-time", 1):
            guard let minutes = UInt16(arguments[0]), minutes >= 5 else {
                throw Untranslatable("feed_interval takes 5 minutes or more")
            }
            settings.set("feed_interval", to: String(minutes))
        case ("ignore-article", 2...):
            let (feed, filter) = (arguments[0], try NewsboatFilter(arguments[1]))
            let sign = feed.hasPrefix("regex:") ? "=~" : "="
            let source = NewsboatFilter.comparison(
                attribute: "rssurl", operator: sign, value: String(feed.trimmingPrefix("regex:")))
            let query = try query(for: feed == "*" ? filter : .and(source, filter))
            settings.add(.rule, named: "newsboat ignore", ["when": query, "do": "hide"])
        case ("highlight-article", 1...):
            let query = try query(for: NewsboatFilter(arguments[0]))
            settings.add(.rule, named: "newsboat highlight", ["when": query, "do": "highlight"])
        case ("macro", 2...), ("bind", 3...):
            let first = operations.prefix(1).map { Array($0.dropFirst(name == "macro" ? 2 : 3)) }
            try addCommand(key: arguments[0], operations: first + operations.dropFirst())
        case ("browser", _), ("ignore-article", _), ("highlight-article", _), ("macro", _), ("bind", _):
            throw Untranslatable("a part of it is missing")
        default:
            throw Untranslatable("that setting is not imported")
        }
    }

    /// A simple macro pipes the article to a program, or sets the browser, opens the link and sets the browser back.
    private mutating func addCommand(key: String, operations all: [[String]]) throws(Untranslatable) {
        let operations = all.map { Array($0.prefix { $0 != "--" }) }.filter { !$0.isEmpty }
        let isSetting = { (operation: [String]) in operation.starts(with: ["set", "browser"]) }
        let runs = operations.indices.filter { index in
            operations[index].first.map { $0 == "pipe-to" || Self.openings.contains($0) } == true
        }
        guard let index = runs.first, runs.count == 1, let verb = operations[index].first else {
            throw Untranslatable("it does not run just one program")
        }
        let isPipe = verb == "pipe-to"
        let stated = isPipe ? operations[index].dropFirst() : operations[..<index].last(where: isSetting)?.dropFirst(2)
        guard let text = stated?.joined(separator: " ").nonEmpty else { throw Untranslatable("it names no program") }

        let command = command(text)
        let words = isPipe ? command.words : try command.words(opening: "{link}")
        guard (try? CommandTemplate(words)) != nil else { throw Untranslatable("its link would be part of a script") }
        let isApart = command.isDetached || verb.hasSuffix("noninteractively")
        let key = settings.takeKey(for: key)
        settings.add(
            .command, named: command.program,
            ["key": key, "run": words, "input": isPipe ? "text" : nil, "terminal": isApart ? "no" : "yes"])
        if verb.hasSuffix("mark-read") || operations.count(where: { !isSetting($0) }) > 1 {
            losses.append("its command only runs the program")
        }
    }

    // MARK: Helpers

    mutating func skip(_ line: NewsboatLine, shownAs text: String, in file: String, because reason: String) {
        skipped.append(SubscriptionList.Skipped(line: line.number, text: text, reason: reason, file: file))
    }

    private mutating func attempt(
        _ line: NewsboatLine, shownAs text: String, in file: String,
        _ convert: (inout NewsboatConverter) throws(Untranslatable) -> Void
    ) {
        losses = []
        do {
            try convert(&self)
            if !losses.isEmpty {
                skip(line, shownAs: "a part of \(text)", in: file, because: losses.joined(separator: ", and "))
            }
        } catch {
            skip(line, shownAs: text, in: file, because: error.reason)
        }
    }

    private mutating func query(for filter: NewsboatFilter) throws(Untranslatable) -> String {
        let translation = try translator.translate(filter)
        if translation.isLoose { losses.append("its query, \(translation.text), is less exact") }
        return translation.text
    }

    private mutating func command(_ text: String) -> ShellCommand {
        let command = ShellCommand(text)
        if command.lacksPassword { losses.append(Self.passwordLoss) }
        return command
    }
}
