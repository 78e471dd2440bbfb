import Feeds
import FoundationEssentials
import Synchronization

/// A folder of dated entries, bounded in size. It never fails: what cannot be written or read back is a miss.
///
/// A file is named by the hash of its key. It holds a line with the date and a checksum, and then the data.
package final class DiskCache: Sendable {
    package struct Entry: Hashable, Sendable {
        package var data: Data
        package var date: Date

        package init(data: Data, date: Date) {
            self.data = data
            self.date = date
        }
    }

    private struct File {
        var location: URL
        var size: Int
        var written: Date
    }

    private let folder: URL
    private let sizeLimit: Int
    /// The folder's size, which is no less than what this process has seen or put there, or nil until it is measured.
    private let estimatedSize: Mutex<Int?> = Mutex(nil)

    /// Touches nothing on disk, so it is safe on the main thread. The other members are not.
    package init(folder: URL, sizeLimit: Int) {
        self.folder = folder
        self.sizeLimit = sizeLimit
    }

    package func entry(for key: String) -> Entry? {
        guard let contents = try? Data(contentsOf: location(of: key)),
            let lineEnd = contents.firstIndex(of: UInt8(ascii: "\n"))
        else { return nil }
        let line = String(decoding: contents[..<lineEnd], as: UTF8.self)
        guard let seconds = TimeInterval(line.cut(at: " ").before) else { return nil }
        let entry = Entry(
            data: Data(contents[lineEnd...].dropFirst()), date: Date(timeIntervalSinceReferenceDate: seconds))
        return line == Self.firstLine(of: entry, key: key) ? entry : nil
    }

    package func store(_ entry: Entry, for key: String) {
        let contents = Data((Self.firstLine(of: entry, key: key) + "\n").utf8) + entry.data
        guard contents.count <= sizeLimit else { return }
        // The folder is private, because it shows what the user searched for.
        try? FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])

        estimatedSize.withLock { size in
            if size.map({ $0 + contents.count > sizeLimit }) ?? true {
                size = makeRoom(for: contents.count)
            }
            try? contents.write(to: location(of: key), options: .atomic)
            size? += contents.count
        }
    }

    package func removeEntry(for key: String) {
        try? FileManager.default.removeItem(at: location(of: key))
    }

    private func location(of key: String) -> URL {
        folder.appending(path: StableHash(key.utf8).text)
    }

    /// The checksum covers the key too, so two keys that share a file name cannot be taken for each other.
    private static func firstLine(of entry: Entry, key: String) -> String {
        let date = String(entry.date.timeIntervalSinceReferenceDate)
        var checksum = StableHash(date.utf8)
        checksum.add(key.utf8)
        checksum.add(entry.data)
        return "\(date) \(checksum.text)"
    }

    /// Removes the oldest files if need be, a quarter more than it must so as to run seldom. Returns the size left.
    private func makeRoom(for newSize: Int) -> Int {
        let files = files()
        var size = files.reduce(0) { $0 + $1.size }
        guard size + newSize > sizeLimit else { return size }
        for file in files.sorted(by: { $0.written < $1.written }) where size + newSize > sizeLimit / 4 * 3 {
            try? FileManager.default.removeItem(at: file.location)
            size -= file.size
        }
        return size
    }

    private func files() -> [File] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return names.compactMap { name in
            let location = folder.appending(path: name)
            guard let attributes = try? FileManager.default.attributesOfItem(atPath: location.path),
                let size = (attributes[.size] as? UInt64).flatMap(Int.init(exactly:)),
                let written = attributes[.modificationDate] as? Date
            else { return nil }
            return File(location: location, size: size, written: written)
        }
    }
}
