import Feeds
import Library

extension ServiceError {
    /// The library's message already names the file and the remedy.
    init(_ error: LibraryError) {
        self.init(.storage, service: Service(name: "The library", credit: ""), message: error.message)
    }
}
