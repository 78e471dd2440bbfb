import Desktop
import FoundationEssentials

extension Data {
    /// Reads a file, or standard input for `-`.
    init(file path: String, limit: Int) throws(Failure) {
        let data: Data?
        do {
            if path == "-" {
                data = try FileDescriptor.standardInput.readToEnd(limit: limit)
            } else {
                data = try FileDescriptor.read(path, limit: limit)
            }
        } catch {
            throw Failure(["\(path) cannot be read: \(error)."])
        }
        guard let data else { throw Failure(["\(path) is too large. The limit is \(limit >> 20) MB."]) }
        self = data
    }
}
