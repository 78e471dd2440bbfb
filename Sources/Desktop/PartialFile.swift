import FoundationEssentials
import Glibc

/// A download that is not yet whole: `NAME.part`, with a label beside it that says what it is a part of. Both outlast
/// the program. The file is locked while it is open, so that no two processes add to it.
package final class PartialFile {
    package typealias Failure = DownloadFolder.Failure

    private static let longestLabel: Int = 4_096

    package private(set) var size: Int
    private let folder: DownloadFolder
    private let path: String
    private let descriptor: Int32

    private var labelPath: String { path + ".json" }

    /// Opens what there is under a name, or begins a file.
    package init(named name: String, in folder: DownloadFolder) throws(Failure) {
        let path = folder.makePath(to: name + ".part")
        let descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw folder.failure(SystemError(code: errno)) }
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
            close(descriptor)
            throw Failure(message: "Another newsreel is downloading it.")
        }
        self.folder = folder
        self.path = path
        self.descriptor = descriptor
        size = max(0, lseek(descriptor, 0, SEEK_END))
    }

    deinit {
        close(descriptor)
    }

    package func readLabel<Label: Decodable>(as type: Label.Type) -> Label? {
        guard let data = try? FileDescriptor.read(labelPath, limit: Self.longestLabel) else { return nil }
        return try? JSONDecoder().decode(type, from: data)
    }

    /// Empties the file before it is labelled, so that a crash never leaves old bytes under a new label.
    package func startOver(label: some Encodable) throws(Failure) {
        try check(ftruncate(descriptor, 0))
        size = 0
        unlink(labelPath)
        do {
            let file = try FileDescriptor.create(labelPath, permissions: 0o666)
            defer { file.close() }
            try file.write((try? JSONEncoder().encode(label)) ?? Data())
        } catch {
            throw folder.failure(error)
        }
    }

    /// Fails unless the file can grow to a size. Finding out by filling the disk would stop the library's writes too.
    package func requireRoom(toReach finalSize: Int) throws(Failure) {
        var disk = statvfs()
        guard fstatvfs(descriptor, &disk) == 0, disk.f_blocks > 0, disk.f_frsize > 0, finalSize > size else { return }
        if UInt(finalSize - size) / disk.f_frsize > disk.f_bavail { throw folder.failure(SystemError(code: ENOSPC)) }
    }

    package func append(_ bytes: Data) throws(Failure) {
        var remaining = bytes
        while !remaining.isEmpty {
            let count = remaining.withUnsafeBytes { [descriptor] in write(descriptor, $0.baseAddress, $0.count) }
            if count < 0, errno == EINTR { continue }
            try check(count)
            size += count
            remaining = remaining.dropFirst(count)
        }
    }

    /// Gives the file the first free name once it is all on the disk, and returns its path as the user would write it.
    package func finish(named name: String, extension ending: String) throws(Failure) -> String {
        try check(fsync(descriptor))
        // Renaming replaces whatever has the name, so an empty file claims it first.
        let (destination, claim) = try folder.createFile(named: name, extension: ending)
        claim.close()
        do {
            try check(rename(path, destination))
        } catch {
            unlink(destination)
            throw error
        }
        unlink(labelPath)
        return folder.abbreviated(destination)
    }

    package func remove() {
        unlink(path)
        unlink(labelPath)
    }

    private func check(_ result: some SignedInteger) throws(Failure) {
        guard result < 0 else { return }
        let error = SystemError(code: errno)
        throw folder.failure(error)
    }
}
