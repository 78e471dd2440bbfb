/// Why there is no picture.
package enum PictureError: Error, Hashable, Sendable {
    case tooManyBytes
    case tooManyPixels
    case unknownFormat
    /// The file is cut short or corrupt.
    case damaged
    /// The server answered with this HTTP status.
    case refused(status: Int)
    /// No answer came. The reason is a plain sentence.
    case unreachable(reason: String)

    /// The reason, as a plain sentence.
    package var message: String {
        switch self {
        case .tooManyBytes: "The picture is larger than \(PictureDecoder.byteLimit >> 20) MB."
        case .tooManyPixels: "The picture has more than \(PictureDecoder.pixelLimit / 1_000_000) megapixels."
        case .unknownFormat: "The file is not a JPEG, PNG, WebP or GIF picture."
        case .damaged: "The picture is damaged or cut short."
        case .refused(status: 429): "The picture's server has had too many requests. Try again later."
        case .refused(let status): "The picture's server refused to send it (HTTP \(status))."
        case .unreachable(let reason): reason
        }
    }
}
