import Foundation

/// Where downloads go: `XDG_DOWNLOAD_DIR`, or else `~/Downloads` if there is one, or else the home folder.
package struct DownloadFolder: Sendable {
    package struct Failure: Error {
        package var message: String
    }

    private static let variable: String = "XDG_DOWNLOAD_DIR"

    private let home: String
    private let stated: String?
    /// The file in which desktops keep the variable, since few of them export it.
    private let desktopFile: String

    package init(environment: [String: String]) {
        let absolute = environment.filter { $0.value.hasPrefix("/") }
        home = absolute["HOME"] ?? NSHomeDirectory()
        stated = environment[Self.variable]
        desktopFile = (absolute["XDG_CONFIG_HOME"] ?? home + "/.config") + "/user-dirs.dirs"
    }

    /// Writes a file under the first free name, and returns its path as a person would write it.
    package func write(_ data: Data, named name: String, extension ending: String) throws(Failure) -> String {
        let folder = URL(filePath: path)
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)

        for number in 1...9_999 {
            let file = folder.appending(path: "\(name)\(number == 1 ? "" : "-\(number)").\(ending)").path
            let descriptor: FileDescriptor
            do {
                descriptor = try FileDescriptor.create(file, permissions: 0o666)
            } catch {
                if error.code == EEXIST { continue }
                throw failure(in: folder, reason: error.description)
            }
            defer { descriptor.close() }
            do {
                try descriptor.write(data)
            } catch {
                unlink(file)
                throw failure(in: folder, reason: "the disk may be full")
            }
            return abbreviated(file)
        }
        throw failure(in: folder, reason: "every name for this photo is taken")
    }

    private var path: String {
        if let chosen = stated.flatMap(expanded) ?? desktopChoice.flatMap(expanded) { return chosen }
        // With the slash, only a folder counts.
        return access(home + "/Downloads/", F_OK) == 0 ? home + "/Downloads" : home
    }

    private var desktopChoice: String? {
        guard let data = FileManager.default.contents(atPath: desktopFile) else { return nil }
        let assignments = String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline)
            .map { $0.trimmingCharacters(in: .whitespaces).split(separator: "=", maxSplits: 1) }
        return assignments.last { $0.count == 2 && $0[0] == Self.variable }?[1]
            .trimmingCharacters(in: CharacterSet(charactersIn: "\"'"))
    }

    /// Nil for a relative path, which the XDG rules say to ignore.
    private func expanded(_ path: String) -> String? {
        for spelling in ["$HOME", "${HOME}", "~"] where path == spelling || path.hasPrefix(spelling + "/") {
            return home + path.dropFirst(spelling.count)
        }
        return path.hasPrefix("/") ? path : nil
    }

    private func abbreviated(_ path: String) -> String {
        path.hasPrefix(home + "/") ? "~" + path.dropFirst(home.count) : path
    }

    private func failure(in folder: URL, reason: String) -> Failure {
        Failure(message: "\(abbreviated(folder.path)) cannot be written: \(reason.lowercased()).")
    }
}
