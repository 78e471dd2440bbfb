import Glibc

/// Why the library could not be read or changed.
package struct LibraryError: Error, Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case newer
        case foreign
        case damaged
        /// The library was damaged and now has another name. The next call starts a new library.
        case setAside(as: String)
        case diskFull
        case notWritable
        case busy
        case other
    }

    package var kind: Kind
    /// A message that names the path and the remedy.
    package var message: String

    package init(_ kind: Kind, path: String, detail: String? = nil) {
        self.kind = kind
        let aside = detail.map { " (\($0))" } ?? ""
        message =
            switch kind {
            case .newer:
                "The library at \(path) was written by a newer newsreel, and has been left as it is. "
                    + "Upgrade newsreel to open it."
            case .foreign:
                "\(path) is another program's database, and has been left as it is. Move it elsewhere."
            case .damaged:
                "The library at \(path) is damaged. Try again, and if that fails, move it elsewhere to start a new one."
            case .setAside(let destination):
                "The library at \(path) was damaged. It has been kept as \(destination), and a new one takes its "
                    + "place. Restore a backup, or import your subscriptions again."
            case .diskFull:
                "The disk that holds \(path) is full. Free some space, then try again."
            case .notWritable:
                "The library at \(path) cannot be written\(aside). Make it and its folder writable, "
                    + "or set XDG_DATA_HOME to a folder that is."
            case .busy:
                "Another program is keeping the library at \(path) locked. Close it, then try again."
            case .other:
                "The library at \(path) could not be used\(aside). Check the disk, then try again."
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
