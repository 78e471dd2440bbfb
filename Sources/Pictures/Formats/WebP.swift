import CWebP

/// The wrapper round libwebp.
enum WebP {
    private static let fileHeaderLength: Int = 12
    private static let chunkHeaderLength: Int = 8
    private static let frameHeaderLength: Int = 16

    static func decode(_ bytes: [UInt8], covering target: PixelSize?) throws(PictureError) -> Bitmap {
        var config = WebPDecoderConfig()
        guard WebPInitDecoderConfig(&config) != 0,
            WebPGetFeatures(bytes, bytes.count, &config.input) == VP8_STATUS_OK
        else { throw .damaged }
        let fullSize = try PixelSize(declaredWidth: config.input.width, height: config.input.height)
        let still = config.input.has_animation == 0 ? bytes : try firstFrame(of: bytes)

        // A frame declares a size of its own.
        guard WebPGetFeatures(still, still.count, &config.input) == VP8_STATUS_OK else { throw .damaged }
        let stillSize = try PixelSize(declaredWidth: config.input.width, height: config.input.height)
        guard fullSize.covers(stillSize) else { throw .damaged }

        let size = stillSize.reduced(toCover: target)
        config.options.use_scaling = size == stillSize ? 0 : 1
        config.options.scaled_width = Int32(size.width)
        config.options.scaled_height = Int32(size.height)
        config.output.colorspace = MODE_RGBA
        config.output.is_external_memory = 1

        var pixels = [UInt8](pixelsFor: size)
        let status = pixels.withUnsafeMutableBufferPointer { buffer in
            let stride = Int32(size.width * Bitmap.bytesPerPixel)
            config.output.u.RGBA = WebPRGBABuffer(rgba: buffer.baseAddress, stride: stride, size: buffer.count)
            return WebPDecode(still, still.count, &config)
        }
        guard status == VP8_STATUS_OK else { throw .damaged }
        return Bitmap(size: size, pixels: pixels)
    }

    /// The library refuses an animation, but takes the contents of one frame's chunk as a still picture.
    private static func firstFrame(of bytes: [UInt8]) throws(PictureError) -> [UInt8] {
        var index = fileHeaderLength
        while let length = ByteOrder.littleEndian.number(in: bytes[...], at: index + 4, length: 4) {
            if bytes[index...].starts(with: "ANMF".utf8) {
                return Array(bytes[(index + chunkHeaderLength)...].prefix(length).dropFirst(frameHeaderLength))
            }
            // Chunks are padded to an even length.
            index += chunkHeaderLength + length + length % 2
        }
        throw .damaged
    }
}
