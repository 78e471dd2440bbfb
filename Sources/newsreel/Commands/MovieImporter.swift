import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// The part of `import` that reads Letterboxd's and IMDb's files.
struct MovieImporter {
    /// The files of Letterboxd's export that hold the two lists. The ratings are the latest word, so they come last.
    private static let exportedFiles: [String] = ["watchlist.csv", "watched.csv", "diary.csv", "ratings.csv"]
    private static let remarkLimit: Int = 10

    private var files: [(path: String, file: MovieFile, list: OwnList)] = []

    /// Returns nil if the bytes are not a table of movies.
    init?(data: Data, at path: String, as list: OwnList?) throws(Failure) {
        guard try read(data, at: path, as: list) else { return nil }
    }

    /// Returns nil if the folder is not Letterboxd's export, unpacked.
    init?(folder: String) throws(Failure) {
        let paths = Self.exportedFiles.map { folder + (folder.hasSuffix("/") ? "" : "/") + $0 }
        for path in paths where FileManager.default.fileExists(atPath: path) {
            guard try read(try Data(file: path, limit: FeedParser.sizeLimit), at: path, as: nil) else {
                throw Failure(["\(path) cannot be imported.", "It has no header with a title and a year."])
            }
        }
        if files.isEmpty { return nil }
    }

    private mutating func read(_ data: Data, at path: String, as list: OwnList?) throws(Failure) -> Bool {
        let found: MovieFile?
        do {
            found = try MovieFile(data: data, name: path.pieces(between: "/").last ?? "", as: list)
        } catch {
            throw Failure(["\(path) cannot be imported.", error.message])
        }
        guard let file = found else { return false }
        guard let list = file.list else {
            throw Failure([
                "\(path) could be your watchlist or the movies that you have seen.",
                "Say which, with --as watchlist or --as seen.",
            ])
        }
        files.append((path, file, list))
        return true
    }

    @MainActor
    func run(with store: MovieStore) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        for (path, file, _) in files where !file.remarks.isEmpty {
            let rest = file.remarks.count - Self.remarkLimit
            Console.warn(
                ["In \(path):"] + file.remarks.prefix(Self.remarkLimit)
                    + (rest > 0 ? ["And \(rest.grouped) more."] : []))
        }
        guard files.contains(where: { !$0.file.entries.isEmpty }) else {
            throw Failure(["\(files.map(\.path).joined(separator: ", ")) lists no movie."])
        }
        return files.publisher.setFailureType(to: Failure.self)
            .concatMap { [isOne = files.count == 1] path, file, list in
                store.add(file, to: list).mapError(Failure.init).map { outcome in
                    (isOne ? "" : "\(path.printable): ") + Self.summary(of: outcome, on: list)
                }
            }
            .collect()
            .finish { lines throws(Failure) in try Console.print(lines.joined()) }
    }

    private static func summary(of outcome: MovieImport, on list: OwnList) -> String {
        var summary = "Added \(outcome.addedCount.counting("title")) to \(list.phrase)"
        if outcome.knownCount > 0 { summary += ", and had \(outcome.knownCount.grouped) already" }
        if outcome.updatedCount > 0 { summary += ", of which \(outcome.updatedCount.grouped) gained something" }
        return summary + ".\n"
    }
}
