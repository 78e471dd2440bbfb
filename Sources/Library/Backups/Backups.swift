import FoundationEssentials
import Reactive

/// Backs a library up and restores it, and keeps its daily copy. All of it may be done while the library is in use.
@MainActor
package final class Backups {
    package struct Restoration: Sendable {
        package let inventory: Inventory
        /// The path of the library that was replaced, if there was one.
        package let keptAs: String?
    }

    /// How long the application has to draw its first screen before anything is copied.
    static let firstDelay: Duration = .seconds(2)
    /// How often at most the day's copy is renewed while the user is at work.
    static let interval: Duration = .seconds(5 * 60)

    private let library: Library
    private let file: LibraryFile
    private let photos: PhotoFiles?
    private let worker: any Worker
    private let scheduler: any Scheduler
    /// How much the library had been used when its copy was last seen to.
    private var covered: Library.Usage = Library.Usage()

    /// A library in memory has no backups.
    package init?(of library: Library, photoFolder: URL?, worker: any Worker, scheduler: any Scheduler) {
        guard let file = library.file else { return nil }
        self.library = library
        self.file = file
        self.worker = worker
        self.scheduler = scheduler
        photos = photoFolder.map { PhotoFiles(folder: Folder($0)) }
    }

    // MARK: Backups

    package func backUp(to path: String) -> Library.Call<Inventory> {
        run { [photos] file in
            guard file.identity != nil else { throw LibraryError(.missing, path: file.path) }
            let backup = BackupFile(path, schema: file.schema)
            try backup.requireReplaceable(beside: file)
            return try Self.readChecked(file) { data in
                try backup.write { target in
                    try data.copy(to: target, schema: file.schema)
                    try photos?.add(to: target)
                }
                return try Inventory(of: data.database)
            }
        }
    }

    /// The present library is set aside only once the backup has proved sound.
    package func restore(from path: String) -> Library.Call<Restoration> {
        let restoration = run { [photos] file -> Restoration in
            let (inventory, keptAs) = try file.replace { target -> Inventory in
                try BackupFile(path, schema: file.schema).load(into: target)
                try target.transaction(isWriting: true) { try UserData(database: target).listKeptArticles() }
                try photos?.take(from: target)
                return try Inventory(of: target)
            }
            return Restoration(inventory: inventory, keptAs: keptAs)
        }
        return restoration.handleEvents(receiveOutput: { [library] _ in library.usage.record(.durableWrite) })
    }

    // MARK: The daily copy

    /// Keeps the day's copy up to date for as long as it is subscribed to.
    package func keepDailyCopy() -> AnyPublisher<Void, Never> {
        library.changes.prepend(())
            .throttle(for: Self.interval, scheduler: scheduler, latest: true)
            .delay(for: Self.firstDelay, scheduler: scheduler)
            .flatMap { [self] in updateDailyCopy() }
    }

    /// Makes the day's copy if there is none, and renews it if the user has changed something. After any other write the
    /// user's tables are only checked, so that damage is found while a good copy is still at hand.
    ///
    /// A failure is left for the next time, and `doctor` gives the day of the newest copy.
    package func updateDailyCopy() -> AnyPublisher<Void, Never> {
        let (usage, covered, now) = (library.usage, covered, scheduler.date)
        guard usage != covered else { return Just(()).eraseToAnyPublisher() }
        let update = run { file in
            if usage.edits > covered.edits || !file.dailyCopies.hasCopy(of: now) {
                try Self.saveDailyCopy(of: file, on: now)
            } else if usage.writes > covered.writes {
                try Self.readChecked(file) { _ in }
            }
        }
        return update.map { [self] in self.covered = usage }.replaceError(with: ())
    }

    private nonisolated static func saveDailyCopy(of file: LibraryFile, on date: Date) throws {
        guard file.identity != nil else { return }
        try file.dailyCopies.save(on: date) { draft in
            try readChecked(file) { data in try draft.write { try data.copy(to: $0, schema: file.schema) } }
        }
    }

    // MARK: Reading

    /// Damage is mended before `body` runs, so no copy is ever taken of it. The connection is a new one, which holds up
    /// no list and has no page cached from before the damage.
    private nonisolated static func readChecked<Value: Sendable>(
        _ file: LibraryFile, _ body: @Sendable (UserData) throws -> Value
    ) throws -> Value {
        let result = DatabaseQueue(file: file, cacheKilobytes: 500).perform(.read) { database in
            let data = UserData(database: database)
            try data.check()
            return try body(data)
        }
        return try result.get()
    }

    private func run<Value: Sendable>(_ body: @escaping @Sendable (LibraryFile) throws -> Value) -> Library.Call<Value>
    {
        worker.run { [file] in Result { try body(file) }.mapError { LibraryError($0, path: file.path) } }
    }
}
