import Feeds
import FoundationEssentials
import Reactive

/// A feed that is a program's output. The library keeps only its name, so nothing stored can say what to run.
package struct ProgramFeed {
    package struct Failure: Error {
        let kind: ServiceError.Kind
        let message: String

        package init(_ kind: ServiceError.Kind, message: String) {
            self.kind = kind
            self.message = message
        }
    }

    /// No server can have this name, by RFC 6761.
    fileprivate static let root: WebAddress = WebAddress(host: "program.invalid", path: "/")

    let name: String
    /// This runs the program for each subscriber.
    let output: AnyPublisher<Data, Failure>

    package init(name: String, output: AnyPublisher<Data, Failure>) {
        self.name = name
        self.output = output
    }

    var address: WebAddress { Self.address(named: name) }

    package static func address(named name: String) -> WebAddress {
        root.appendingEncodedPath(name.lowercased().percentEncoded())
    }
}

extension WebAddress {
    /// The name of the `[feed NAME]` that this address stands for, if it stands for one.
    package var programFeedName: String? {
        host == ProgramFeed.root.host ? fileName : nil
    }
}
