import FoundationEssentials

/// The one way from bytes to pixels.
package enum PictureDecoder {
    package static let byteLimit: Int = 20 << 20
    package static let pixelLimit: Int = 50_000_000

    /// Decodes a picture, turns it upright and reduces it until it just covers `target`. It is never enlarged. An
    /// animation gives its first frame.
    package static func decode(_ data: Data, covering target: PixelSize? = nil) throws(PictureError) -> Bitmap {
        guard data.count <= byteLimit else { throw .tooManyBytes }
        guard let format = PictureFormat(data) else { throw .unknownFormat }

        let bytes = [UInt8](data)
        return switch format {
        case .jpeg: try JPEG.decode(bytes, covering: target)
        case .png: try PNG.decode(bytes, covering: target)
        case .webP: try WebP.decode(bytes, covering: target)
        case .gif: try GIF.decode(bytes, covering: target)
        }
    }
}

extension PixelSize {
    /// The size that a header declares, refused before anything is allocated for it if it is past the limit.
    init(declaredWidth width: some BinaryInteger, height: some BinaryInteger) throws(PictureError) {
        self.init(width: Int(clamping: width), height: Int(clamping: height))
        guard self == nonEmpty else { throw .damaged }
        guard self.width <= PictureDecoder.pixelLimit / self.height else { throw .tooManyPixels }
    }
}
