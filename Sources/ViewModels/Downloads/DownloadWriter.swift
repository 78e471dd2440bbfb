import Desktop
import Feeds
import FoundationEssentials
import Synchronization

/// Decides what of a server's answers belongs in a partial file, and when the file is whole. The transport's thread and
/// a worker both write through it.
final class DownloadWriter: Sendable {
    /// How far the file has got.
    struct Extent: Sendable {
        var size: Int
        var remote: RemoteFile

        var isResumable: Bool { size > 0 && remote.validator != nil }
    }

    private struct State {
        /// This is nil once the download has ended, so that a piece which arrives late goes nowhere.
        var file: PartialFile?
        var remote: RemoteFile
        /// Whether the body of the present try has begun.
        var hasBegun: Bool = false
        /// Why the present try was stopped from this side.
        var error: DownloadError?
    }

    private let download: Download
    private let state: Mutex<State>
    /// This has a lock of its own, so that reading it never waits for the disk.
    private let published: Mutex<Extent>

    var extent: Extent { published.withLock { $0 } }

    init(_ download: Download, in folder: DownloadFolder) throws(DownloadFolder.Failure) {
        let file = try PartialFile(named: download.partialName, in: folder)
        let remote = file.readLabel(as: RemoteFile.self) ?? RemoteFile()
        self.download = download
        published = Mutex(Extent(size: file.size, remote: remote))
        state = Mutex(State(file: file, remote: remote))
    }

    /// The request for what is still missing.
    var request: HTTPRequest {
        var request = HTTPRequest(download.address, headers: ["Accept-Encoding": "identity"], bodyLimit: 1 << 20)
        request.reach = download.reach
        request.login = download.login
        request.receiver = BodyReceiver { self.receive($0, of: $1) }
        let extent = extent
        if extent.isResumable {
            request.headers["Range"] = "bytes=\(extent.size)-"
            request.headers["If-Range"] = extent.remote.validator
        }
        return request
    }

    /// Ends a try, and succeeds if the file is whole.
    func conclude(with result: Result<HTTPResponse, HTTPError>) -> Result<Void, DownloadError> {
        if case .success(let response) = result, response.isSuccess { _ = receive(response.body, of: response) }
        return state.withLock { state in
            defer { (state.hasBegun, state.error) = (false, nil) }
            if let error = state.error { return .failure(error) }
            return result.mapError(DownloadError.init).flatMap { response in
                judge(response, in: &state).map { .failure($0) } ?? .success(())
            }
        }
    }

    /// Names the whole file, and returns its path.
    func finish() -> Result<String, DownloadError> {
        state.withLock { state in
            defer { state.file = nil }
            let ending = download.ending(servedAs: state.remote.type)
            let suffix = state.remote.isGzipped && !ending.hasSuffix("gz") ? ".gz" : ""
            do throws(DownloadFolder.Failure) {
                return .success(try state.file?.finish(named: download.name, extension: ending + suffix) ?? "")
            } catch {
                return .failure(DownloadError(error))
            }
        }
    }

    /// Closes a file that is not whole. What could not be resumed is never kept.
    func abandon(keepingPart: Bool) {
        state.withLock { state in
            if !keepingPart || !extent.isResumable { state.file?.remove() }
            state.file = nil
        }
    }

    private func receive(_ bytes: Data, of response: HTTPResponse) -> Bool {
        state.withLock { state in
            guard let file = state.file, state.error == nil else { return false }
            do throws(DownloadFolder.Failure) {
                if !state.hasBegun { state.error = try begin(response, with: bytes, in: file, remote: &state.remote) }
                state.hasBegun = true
                if state.error == nil { try file.append(bytes) }
            } catch {
                state.error = DownloadError(error)
            }
            let extent = Extent(size: file.size, remote: state.remote)
            published.withLock { $0 = extent }
            return state.error == nil
        }
    }

    /// Readies the file for a body, or returns why the body is not wanted.
    private func begin(
        _ response: HTTPResponse, with opening: Data, in file: PartialFile, remote: inout RemoteFile
    ) throws(DownloadFolder.Failure) -> DownloadError? {
        let (host, offered) = (response.address.host, RemoteFile(response))
        if response.firstByte == 0 {
            guard !opening.isEmpty else { return DownloadError(kind: .lasting, message: "\(host) sent an empty file.") }
            guard download.isWebPage || !Self.isWebPage(opening, type: offered.type) else {
                return DownloadError(kind: .lasting, message: "\(host) sent a web page in place of the file.")
            }
            try file.startOver(label: offered)
            remote = offered
        } else if response.firstByte == file.size, remote.matches(offered) {
            remote.size = remote.size ?? offered.size
        } else {
            // With no validator, the next try asks for the whole file.
            remote.validator = nil
            return DownloadError(kind: .interrupted, message: "\(host) sent a part that does not fit the file.")
        }
        if let size = remote.size { try file.requireRoom(toReach: size) }
        return nil
    }

    /// What is wrong with an answer that came to its end, if anything is.
    private func judge(_ response: HTTPResponse, in state: inout State) -> DownloadError? {
        let (host, size) = (response.address.host, state.file?.size ?? 0)
        // The server has nothing beyond what is here, because that is all of the file or because the file has shrunk.
        let isPastEnd = response.status == 416 && extent.isResumable
        guard response.isSuccess || isPastEnd else { return DownloadError(refusal: response) }

        // Feeds often state a wrong size, so theirs counts only when nothing else could show a break.
        let leastSize = response.endsByClosing ? download.enclosure.byteCount ?? 0 : 0
        let statedSize = state.remote.size ?? RemoteFile(response).size
        let isWhole = statedSize.map { size == $0 } ?? (!isPastEnd && size >= leastSize)
        guard !isWhole else { return nil }
        if isPastEnd {
            state.remote.validator = nil
            published.withLock { $0.remote.validator = nil }
        }
        return DownloadError(kind: .interrupted, message: "The file from \(host) was cut short.")
    }

    /// The type alone is not enough, because careless servers call everything HTML.
    private static func isWebPage(_ opening: Data, type: String?) -> Bool {
        FileFormat.named(type: type)?.ending == "html"
            && String(decoding: opening.prefix(512), as: UTF8.self).trimmed.hasPrefix("<")
    }
}
