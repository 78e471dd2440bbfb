import CGLib
import FoundationEssentials
import Glibc

/// Where downloads go: `XDG_DOWNLOAD_DIR`, or else `~/Downloads` if there is one, or else the home folder.
package struct DownloadFolder: Sendable {
    package struct Failure: Error {
        package var message: String

        package init(message: String) {
            self.message = message
        }
    }

    private let home: String
    private let stated: String?
    private let asksDesktop: Bool

    /// Few desktops export the variable. They keep it in `user-dirs.dirs`, which GLib finds by the environment of the
    /// process and not by this one, so a test leaves `asksDesktop` off.
    package init(environment: [String: String], asksDesktop: Bool = false) {
        home = environment["HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil } ?? URL.homeDirectory.path
        stated = environment["XDG_DOWNLOAD_DIR"]
        self.asksDesktop = asksDesktop
    }

    /// Writes a file under the first free name, and returns its path as the user would write it.
    package func write(_ data: Data, named name: String, extension ending: String) throws(Failure) -> String {
        let (file, descriptor) = try createFile(named: name, extension: ending)
        defer { descriptor.close() }
        do {
            try descriptor.write(data)
        } catch {
            unlink(file)
            throw failure(reason: "the disk may be full")
        }
        return abbreviated(file)
    }

    /// Makes an empty file under the first free name. The caller closes it.
    func createFile(named name: String, extension ending: String) throws(Failure) -> (path: String, FileDescriptor) {
        for number in 1...9_999 {
            let file = makePath(to: "\(name)\(number == 1 ? "" : "-\(number)").\(ending)")
            do {
                return (file, try FileDescriptor.create(file, permissions: 0o666))
            } catch {
                guard error.code == EEXIST else { throw failure(error) }
            }
        }
        throw failure(reason: "every name for this file is taken")
    }

    /// Makes the folder if it is missing, and returns the path of a file in it.
    func makePath(to name: String) -> String {
        let folder = URL(filePath: path)
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        return folder.appending(path: name).path
    }

    func abbreviated(_ path: String) -> String {
        path.hasPrefix(home + "/") ? "~" + path.dropFirst(home.count) : path
    }

    func failure(_ error: SystemError) -> Failure {
        guard [ENOSPC, EDQUOT, EFBIG].contains(error.code) else { return failure(reason: error.description) }
        return Failure(message: "The disk that holds \(shownPath) is too full.")
    }

    private var shownPath: String { abbreviated(URL(filePath: path).path) }

    private var path: String {
        if let chosen = stated.flatMap(expanded) ?? desktopChoice.flatMap(expanded) { return chosen }
        // With the slash, only a folder counts.
        return access(home + "/Downloads/", F_OK) == 0 ? home + "/Downloads" : home
    }

    private var desktopChoice: String? {
        guard asksDesktop, let path = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD) else { return nil }
        return String(cString: path)
    }

    /// The path with the home folder spelled out, or nil for a relative path, which the XDG rules say to ignore.
    private func expanded(_ path: String) -> String? {
        for spelling in ["$HOME", "${HOME}", "~"] where path == spelling || path.hasPrefix(spelling + "/") {
            return home + path.dropFirst(spelling.count)
        }
        return path.hasPrefix("/") ? path : nil
    }

    private func failure(reason: String) -> Failure {
        Failure(message: "\(shownPath) cannot be written: \(reason.lowercased()).")
    }
}
