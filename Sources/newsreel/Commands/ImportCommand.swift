import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import ViewModels

extension Command {
    static let `import`: Command = Command(
        name: "import",
        summary: "Bring in feeds, newsboat's library, or a list of movies",
        parameters: [.path, .ownList],
        examples: ["subscriptions.opml", "~/.newsboat", "ratings.csv", "films.csv --as seen"],
        run: importPath
    )

    @MainActor
    private static func importPath(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let path = context.invocation[.path] else { throw .usage("Name a file to import.", of: .import) }
        let container = try context.makeContainer()
        let newsboat = container.makeNewsboatImporter()
        let ownList = context.invocation[.ownList].flatMap(OwnList.init)
        if path != "-", ownList == nil, let files = NewsboatFiles(at: path, home: newsboat.home) {
            return moveIn(from: files, with: newsboat, settled: context.settings.namesInFile)
        }

        var isFolder = false
        if path != "-", FileManager.default.fileExists(atPath: path, isDirectory: &isFolder), isFolder {
            guard ownList == nil else { throw .usage("--as goes with one file, and \(path) is a folder.", of: .import) }
            guard let export = try MovieImporter(folder: path) else {
                throw Failure([
                    "\(path) is a folder, and has neither newsboat's urls or cache.db nor Letterboxd's lists."
                ])
            }
            return try export.run(with: container.movies)
        }

        let data = try Data(file: path, limit: FeedParser.sizeLimit)
        if let movies = try MovieImporter(data: data, at: path, as: ownList) {
            return try movies.run(with: container.movies)
        }
        return try follow(subscriptions(in: data, at: path, isMeantAsMovies: ownList != nil), from: path, in: container)
    }

    @MainActor
    private static func follow(_ list: SubscriptionList, from path: String, in container: AppContainer) throws(Failure)
        -> AnyPublisher<ExitStatus, Never>
    {
        if !list.skipped.isEmpty {
            Console.warn(["Left out of \(path):"] + list.skipped.map(explanation))
        }
        guard !list.feeds.isEmpty else { throw Failure(["\(path) lists no feed that can be followed."]) }

        return container.subscriptions.add(list.feeds)
            .mapError(Failure.init)
            .finish { followed throws(Failure) in
                let known = list.feeds.count - followed.added
                let summary =
                    "Added \(followed.added.counting("feed"))" + (known > 0 ? ", and had \(known) already" : "")
                try Console.print(summary + (followed.added > 0 ? ". To fetch now: newsreel refresh\n" : ".\n"))
            }
    }

    private static func subscriptions(in data: Data, at path: String, isMeantAsMovies: Bool) throws(Failure)
        -> SubscriptionList
    {
        let refusal = "\(path) cannot be imported."
        guard FileSignature(of: data) != .zip else {
            throw Failure([refusal, "It is a zip archive. Unpack it, and import the folder or a file from it."])
        }
        guard !isMeantAsMovies else {
            throw Failure([refusal, "It has no header with a Title or Name column and a Year column."])
        }
        do {
            return try SubscriptionList(data: data)
        } catch {
            throw Failure([refusal, error.message])
        }
    }

    private static func explanation(of entry: SubscriptionList.Skipped) -> String {
        let place = entry.line.map { "Line \($0)" } ?? "An entry"
        return "\(place), because \(entry.reason): \(entry.text)"
    }

    // MARK: Moving in

    /// `settled` names what the settings have already.
    @MainActor
    private static func moveIn(from files: NewsboatFiles, with importer: NewsboatImporter, settled: Set<String>)
        -> AnyPublisher<ExitStatus, Never>
    {
        let line = ProgressLine()
        line.show("Checking newsboat's files")
        let failure = { (error: ServiceError) in Failure([error.message ?? error.cause]) }
        let outcome = importer.read(files).mapError(failure).flatMap { setup in
            importer.addSources(of: setup).mapError(Failure.init).flatMap { sources in
                importer.addArticles(of: setup).mapError(failure)
                    .handleEvents(receiveOutput: { line.show(setup.progress(at: $0)) })
                    .reduce(ImportTally()) { $1 }
                    .map { (setup, sources, $0) }
            }
        }
        return outcome.handleEvents(receiveOutput: { _ in line.show(nil) }, receiveCompletion: { _ in line.show(nil) })
            .finish { setup, sources, tally throws(Failure) in
                report(setup, sources: sources, tally: tally)
                try printSettings(of: setup, omitting: settled)
            }
    }

    private static func report(_ setup: NewsboatSetup, sources: NewsboatImporter.Sources, tally: ImportTally) {
        for file in setup.list.skipped.compactMap(\.file).distinct(by: \.self) {
            Console.warn(["Left out of \(file):"] + setup.list.skipped.filter { $0.file == file }.map(explanation))
        }

        let known = setup.list.feeds.count - sources.feeds.added
        var feeds = "Added \(sources.feeds.added.counting("feed"))"
        if sources.watchCount > 0 { feeds += " and \(sources.watchCount.counting("watch", "watches"))" }
        if known > 0 { feeds += ", had \(known.counting("feed")) already" }
        let flags = setup.doubledFlags.map { "The flag \($0) is the tag \($0.lowercased())\($0.lowercased())." }
        let warning = setup.retentionWarning.map { ["Here \($0)."] } ?? []
        Console.warn([feeds + ".", tally.summary] + flags + warning)
    }

    /// Standard output has only the lines that the settings lack, so that it can be appended to them again and again.
    private static func printSettings(of setup: NewsboatSetup, omitting settled: Set<String>) throws(Failure) {
        let (omitted, lines) = (setup.settingsNames.filter(settled.contains), setup.settingsLines(omitting: settled))
        if !omitted.isEmpty {
            Console.warn(["Not printed, as the settings have their own: \(omitted.joined(separator: ", "))."])
        }
        guard !lines.isEmpty else { return }
        Console.warn(["Nothing was run. Read the lines on standard output, and paste those you want into the settings."]
        )
        try Console.print(lines.map { $0.printable + "\n" }.joined())
    }
}

extension Parameter {
    fileprivate static let path: Parameter = .required(
        "PATH", .file,
        "An OPML, urls or Takeout file, newsboat's folder or cache.db, Letterboxd's or IMDb's CSV, or - for standard input"
    )
    fileprivate static let ownList: Parameter = .option(
        "--as", "LIST", .oneOf(["watchlist", "seen"]), "The list that a file of movies is for")
}
