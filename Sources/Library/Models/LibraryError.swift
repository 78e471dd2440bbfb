import Glibc

/// Why the library could not be read or changed.
package struct LibraryError: Error, Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case newer
        case foreign
        case damaged
        /// The library was damaged and has another name. What could be recovered is in a new one.
        case setAside(as: String)
        case diskFull
        case notWritable
        case busy
        case missing
        /// A backup could not be written or used.
        case backup
        /// A sync found that its account had been removed.
        case accountRemoved
        case other
    }

    package var kind: Kind
    /// What happened, with the path and the remedy, and then anything that came of it.
    package var paragraphs: [String]

    package var message: String { paragraphs.joined(separator: " ") }

    package init(_ kind: Kind, path: String, detail: String? = nil, sequel: [String] = []) {
        self.kind = kind
        let aside = detail.map { " (\($0))" } ?? ""
        let opening =
            switch kind {
            case .newer:
                "The library at \(path) was written by a newer newsreel, and has been left as it is. "
                    + "Upgrade newsreel to open it."
            case .foreign:
                "\(path) is another program's database, and has been left as it is. Move it elsewhere."
            case .damaged:
                "The library at \(path) is damaged. To mend it, run newsreel backup FILE and then "
                    + "newsreel restore FILE."
            case .setAside(let destination):
                "The library at \(path) was damaged. It has been kept as \(destination), and a new one takes its place."
            case .diskFull:
                "The disk that holds \(path) is full. Free some space, then try again."
            case .notWritable:
                "The library at \(path) cannot be written\(aside). Make it and its folder writable, "
                    + "or set XDG_DATA_HOME to a folder that is."
            case .busy:
                "Another program is keeping the library at \(path) locked. Close it, then try again."
            case .missing:
                "There is no library at \(path) yet."
            case .backup:
                "\(path) \(detail ?? "cannot be used"). Nothing has been changed."
            case .accountRemoved:
                "The account was removed while it was being synced."
            case .other:
                "The library at \(path) could not be used\(aside). Check the disk, then try again."
            }
        paragraphs = [opening] + sequel
    }

    init(_ error: any Error, path: String) {
        switch error {
        case let error as LibraryError: self = error
        case let error as SQLiteError: self.init(error.kind, path: path, detail: error.message)
        default: self.init(.other, path: path, detail: "\(error)")
        }
    }
}

extension LibraryError.Kind {
    init?(errno code: Int32) {
        switch code {
        case ENOSPC, EDQUOT, EFBIG: self = .diskFull
        case EACCES, EPERM, EROFS: self = .notWritable
        default: return nil
        }
    }
}
