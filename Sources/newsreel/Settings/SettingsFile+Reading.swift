import Desktop
import Feeds
import FoundationEssentials
import Glibc

extension SettingsFile {
    /// The size of the largest file that is read, in bytes.
    static let sizeLimit: Int = 256 * 1024

    /// A file that need not exist, and does not, sets nothing.
    init(path: String, mustExist: Bool) throws(Failure) {
        guard let data = try Self.contents(of: path, mustExist: mustExist) else {
            throw Failure(["\(path) is too large for a settings file. The limit is \(Self.sizeLimit / 1024) KB."])
        }
        try self.init(data: data, path: path)
    }

    /// Reads the file however an editor saved it.
    init(data: Data, path: String) throws(Failure) {
        let text = String(decoding: data, contentType: nil, declaredCharset: nil)
        guard !text.utf8.contains(0) else { throw Failure(["\(path) is not a text file. Save it as plain UTF-8."]) }
        try self.init(text: text, path: path)
    }

    /// Reads the file, or returns nil if it is too large.
    private static func contents(of path: String, mustExist: Bool) throws(Failure) -> Data? {
        do {
            return try FileDescriptor.read(path, limit: sizeLimit)
        } catch {
            if !mustExist, error.code == ENOENT || error.code == ENOTDIR { return Data() }
            throw Failure(["The settings in \(path) cannot be read: \(error)."])
        }
    }
}
