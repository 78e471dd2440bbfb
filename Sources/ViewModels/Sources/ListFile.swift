import Desktop
import Feeds
import FoundationEssentials
import Glibc
import Providers

/// A file that lists feeds, in any of the forms that `newsreel import` takes.
package struct ListFile: Equatable, Sendable {
    private static let endings: [String] = [".opml", ".csv"]

    /// The path as the user would write it.
    package let path: String
    package let list: SubscriptionList

    /// Whether a path cannot have been meant as a site's address, so that a failure to read it is worth telling.
    static func isMeant(by path: TypedPath) -> Bool {
        let isName = !path.text.contains("/") && endings.contains(where: path.text.lowercased().hasSuffix)
        return path.isUnmistakable || isName
    }

    /// Reads and parses the file, which belongs on a worker.
    init(at typed: TypedPath, home: HomeFolder?) throws(ServiceError) {
        path = typed.text
        guard home != nil || !path.hasPrefix("~") else {
            throw Self.refusal("The sample has no home folder. Give the whole path.")
        }
        let data = try Self.contents(of: home?.expanding(path) ?? path, named: path, limit: FeedParser.sizeLimit)
        guard !MovieFile.isTable(data) else {
            throw Self.refusal("\(path) lists movies. To bring them in, run newsreel import \(path)")
        }
        do {
            list = try SubscriptionList(data: data)
        } catch {
            throw Self.refusal("\(path) cannot be imported. \(error.message)")
        }
        guard !list.feeds.isEmpty else { throw Self.refusal("\(path) lists no feed that can be followed.") }
    }

    /// The lines for the settings are too many for a dialog, and could not be copied from one.
    init(_ setup: NewsboatSetup, at typed: TypedPath) {
        var list = setup.list
        if !setup.settingsNames.isEmpty {
            let entry = SubscriptionList.Skipped(
                line: nil, text: "\(setup.settingsNames.count.counting("setting")) to paste",
                reason: "only the command prints them: newsreel import \(typed.text)")
            list.skipped.insert(entry, at: 0)
        }
        if let reason = setup.retentionWarning {
            list.skipped.append(SubscriptionList.Skipped(line: nil, text: "keeping articles for ever", reason: reason))
        }
        (path, self.list) = (typed.text, list)
    }

    static func isFile(_ path: String) -> Bool {
        kind(of: path) == S_IFREG
    }

    static func contents(of file: String, named name: String, limit: Int) throws(ServiceError) -> Data {
        // A pipe might never end, and the terminal's own device would take the user's keys.
        if let kind = kind(of: file), kind != S_IFREG {
            throw refusal("\(name) is \(kind == S_IFDIR ? "a folder" : "not a file"). Name a file that lists feeds.")
        }
        let data: Data?
        do {
            data = try FileDescriptor.read(file, limit: limit)
        } catch {
            throw refusal("\(name) cannot be read: \(error).")
        }
        guard let data else { throw refusal("\(name) is too large. The limit is \(limit >> 20) MB.") }
        return data
    }

    private static func kind(of file: String) -> mode_t? {
        var status = stat()
        return stat(file, &status) == 0 ? status.st_mode & S_IFMT : nil
    }

    static func refusal(_ message: String) -> ServiceError {
        ServiceError(.storage, service: Service(name: "The file", credit: ""), message: message)
    }
}
