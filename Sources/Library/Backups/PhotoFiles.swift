import FoundationEssentials
import Glibc

/// The files of saved photos that cannot be fetched again. They travel in a table that only a backup has.
struct PhotoFiles: Sendable {
    let folder: Folder

    func add(to backup: Connection) throws {
        try backup.run("CREATE TABLE photo_files (name TEXT NOT NULL, bytes BLOB NOT NULL)")
        for name in folder.names.filter(Self.isPhoto) {
            let bytes = try Data(contentsOf: folder.url.appending(path: name))
            try backup.run("INSERT INTO photo_files (name, bytes) VALUES (\(name), \(SQL.Value.blob(bytes)))")
        }
    }

    /// Moves the backup's files into the folder, and leaves those that are there.
    func take(from backup: Connection) throws {
        guard try backup.hasRows("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = 'photo_files'") else {
            return
        }
        try backup.scan("SELECT name, bytes FROM photo_files") { row in
            let name = row.text()
            guard Self.isPhoto(name), FileStatus(folder.path(of: name)) == nil else { return true }
            try folder.make()
            try row.data().write(to: folder.url.appending(path: name), options: .atomic)
            return true
        }
        try backup.run("DROP TABLE photo_files")
    }

    /// A photo's name is a hash in hexadecimal, so none can lead out of the folder.
    private static func isPhoto(_ name: String) -> Bool {
        (1...16).contains(name.utf8.count) && name.utf8.allSatisfy("0123456789abcdef".utf8.contains)
    }
}
