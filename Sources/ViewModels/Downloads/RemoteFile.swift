import Feeds

/// What a server says of a file. It is kept beside a partial download, to tell whether more of it is the same file.
struct RemoteFile: Codable, Sendable {
    /// What `If-Range` may name: a strong `ETag`, or else the date. Without one, a download cannot be resumed.
    var validator: String?
    /// The size of the whole file.
    var size: Int?
    var type: String?
    /// Some servers keep a file compressed, and send it so whatever they are asked.
    var isGzipped: Bool = false

    /// Whether the other may be this file. Some servers send the range that is asked for whatever `If-Range` says.
    func matches(_ other: RemoteFile) -> Bool {
        guard let validator, other.isGzipped == isGzipped else { return false }
        if let size, let otherSize = other.size, otherSize != size { return false }
        return other.validator == nil || other.validator == validator
    }
}

extension RemoteFile {
    init(_ response: HTTPResponse) {
        let headers = response.headers
        let tag = headers["ETag"].flatMap { $0.hasPrefix("W/") ? nil : $0.nonEmpty }
        validator = (tag ?? headers["Last-Modified"]?.nonEmpty).flatMap { $0.hasControlCharacters ? nil : $0 }
        let length = headers["Transfer-Encoding"] == nil ? headers["Content-Length"] : nil
        let isAboutRange = response.status == 206 || response.status == 416
        let stated = isAboutRange ? headers["Content-Range"]?.cut(at: "/").after : length
        size = stated.flatMap { Int($0) }.flatMap { $0 >= 0 ? $0 : nil }
        type = headers["Content-Type"]
        isGzipped = headers["Content-Encoding"]?.lowercased().hasSuffix("gzip") ?? false
    }
}

extension HTTPResponse {
    /// Where in the file the body begins, or nil if a partial answer does not say.
    var firstByte: Int? {
        guard status == 206 else { return 0 }
        return headers["Content-Range"].flatMap { Int($0.drop { !$0.isNumber }.prefix(while: \.isNumber)) }
    }
}
