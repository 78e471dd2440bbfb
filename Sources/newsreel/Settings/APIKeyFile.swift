import Desktop
import FoundationEssentials
import Glibc

/// The API keys that were pasted into the application. They are kept apart from `config.ini`, which people edit by hand
/// and often publish.
struct APIKeyFile: Sendable {
    let path: String

    func read() throws(Failure) -> [Setting: String] {
        try SettingsFile(path: path, mustExist: false).values
    }

    /// The file is private from the moment it exists, and is replaced whole or not at all.
    func store(_ key: String, as setting: Setting) throws {
        let apiKeys = try read().merging([setting: key]) { $1 }
        let lines = apiKeys.map { "\($0.key.name) = \"\($0.value)\"\n" }.sorted()
        let folder = URL(filePath: path).deletingLastPathComponent()
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)

        let draft = "\(path).\(getpid())"
        defer { unlink(draft) }
        let file = try FileDescriptor.create(draft, permissions: S_IRUSR | S_IWUSR)
        defer { file.close() }
        try file.write(lines.joined().utf8)
        try file.synchronize()
        guard rename(draft, path) == 0 else { throw SystemError(code: errno) }
    }
}
