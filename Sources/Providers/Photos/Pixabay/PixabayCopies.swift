import Feeds
import FoundationEssentials
import Glibc
import Reactive

/// The files of saved Pixabay photos. Their addresses expire, and the terms say to download what is to be kept.
///
/// It stands in front of the network, and answers for an address that it has a copy of.
package struct PixabayCopies: HTTPTransport {
    /// The ending of the name of an empty file that marks a copy as perhaps no longer wanted.
    private nonisolated static let doubtfulSuffix: String = ".doubtful"

    private let folder: URL?
    private let network: any HTTPTransport
    private let worker: any Worker

    /// With no folder, nothing is kept.
    package init(folder: URL?, network: any HTTPTransport, worker: any Worker) {
        self.folder = folder
        self.network = network
        self.worker = worker
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        let address = request.address
        guard let folder, address.isOn("pixabay.com") else { return network.publisher(for: request) }
        return worker.value { try? Data(contentsOf: folder.appending(path: Self.name(for: address))) }
            .flatMap { (copy: Data?) -> AnyPublisher<HTTPResponse, HTTPError> in
                guard let copy else { return network.publisher(for: request) }
                return Just(HTTPResponse(status: 200, body: copy, address: address)).setFailureType(to: HTTPError.self)
            }
    }

    /// Stores a copy. It is marked as doubtful until the next sweep, since the save may yet be undone.
    package func keep(_ data: Data, from address: WebAddress) -> AnyPublisher<Void, any Error> {
        worker.run { [folder] in
            Result {
                guard let folder else { return }
                try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
                try data.write(to: folder.appending(path: Self.name(for: address)), options: .atomic)
                Self.markDoubtful(address, in: folder)
            }
        }
    }

    /// Marks a copy as doubtful and leaves it until the next sweep, so that dropping a photo can be undone.
    package func release(_ address: WebAddress) -> AnyPublisher<Void, Never> {
        worker.value { [folder] in
            if let folder { Self.markDoubtful(address, in: folder) }
        }
    }

    /// Removes the doubtful copies that are not wanted. No other is touched, so a lost library does not cost its photos.
    package func sweep(keeping wanted: [WebAddress]) -> AnyPublisher<Void, Never> {
        worker.value { [folder] in
            guard let folder, let names = try? FileManager.default.contentsOfDirectory(atPath: folder.path) else {
                return
            }
            let kept = Set(wanted.map(Self.name))
            for mark in names where mark.hasSuffix(Self.doubtfulSuffix) {
                let copy = String(mark.dropLast(Self.doubtfulSuffix.count))
                for name in kept.contains(copy) || copy.isEmpty ? [mark] : [copy, mark] {
                    unlink(folder.appending(path: name).path)
                }
            }
        }
    }

    /// The name of a copy's file, which is part of the stored format.
    private nonisolated static func name(for address: WebAddress) -> String {
        StableHash(address.text.utf8).text
    }

    private nonisolated static func markDoubtful(_ address: WebAddress, in folder: URL) {
        try? Data().write(to: folder.appending(path: name(for: address) + doubtfulSuffix))
    }
}
