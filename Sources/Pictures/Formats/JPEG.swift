import CTurboJPEG
import FoundationEssentials

/// The wrapper round TurboJPEG.
enum JPEG {
    static let startOfScan: UInt8 = 0xDA
    private static let endOfImage: UInt8 = 0xD9
    private static let quality: Int32 = 92
    /// Flaws that cameras and editors leave in good pictures. TurboJPEG tells them from damage only by their wording.
    private static let harmlessWarnings: [String] = [
        "extraneous bytes", "Invalid SOS parameters", "unknown JFIF revision", "Unknown Adobe color transform",
    ]

    static func decode(_ bytes: [UInt8], covering target: PixelSize?) throws(PictureError) -> Bitmap {
        guard let handle = tjInitDecompress() else { throw .damaged }
        defer { tjDestroy(handle) }

        // The result is ignored: this also fails, with the size filled in, for a rare subsampling that decodes well.
        var (width, height, subsampling, colorSpace): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
        tjDecompressHeader3(handle, bytes, UInt(bytes.count), &width, &height, &subsampling, &colorSpace)
        let fullSize = try PixelSize(declaredWidth: width, height: height)

        let orientation = Orientation(jpeg: bytes)
        let finalSize = fullSize.reduced(toCover: orientation.swapsAxes ? target?.transposed : target)
        let size = cheapestSize(of: fullSize, covering: finalSize)
        let isCMYK = [TJCS_CMYK, TJCS_YCCK].contains { $0.rawValue == colorSpace }
        let format = isCMYK ? TJPF_CMYK : TJPF_RGBA

        var pixels = [UInt8](pixelsFor: size)
        let status = tjDecompress2(
            handle, bytes, UInt(bytes.count), &pixels, Int32(size.width), 0, Int32(size.height), format.rawValue,
            TJFLAG_LIMITSCANS)
        guard status == 0 || (hasOnlyWarned(handle) && isComplete(bytes)) else { throw .damaged }
        if isCMYK { convertCMYK(in: &pixels) }
        return Bitmap(size: size, pixels: pixels).resized(to: finalSize).turnedUpright(from: orientation)
    }

    /// Encodes a bitmap. The result is empty if the bitmap is larger than the format allows.
    static func encode(_ bitmap: Bitmap) -> Data {
        guard let handle = tjInitCompress() else { return Data() }
        defer { tjDestroy(handle) }

        var buffer: UnsafeMutablePointer<UInt8>?
        defer { tjFree(buffer) }
        var length: UInt = 0
        let status = tjCompress2(
            handle, bitmap.pixels, Int32(clamping: bitmap.size.width), 0, Int32(clamping: bitmap.size.height),
            TJPF_RGBA.rawValue, &buffer, &length, Int32(TJSAMP_444.rawValue), quality, 0)
        guard status == 0, let buffer else { return Data() }
        return Data(bytes: buffer, count: Int(length))
    }

    /// The library can skip most of its work for a half, a quarter or an eighth of the size.
    private static func cheapestSize(of size: PixelSize, covering target: PixelSize) -> PixelSize {
        let reductions = [8, 4, 2].map { divisor in
            PixelSize(width: (size.width + divisor - 1) / divisor, height: (size.height + divisor - 1) / divisor)
        }
        // Given a size, it picks the largest scale that fits, and only from eight pixels up is that surely this one.
        return reductions.first { $0.covers(target) && max(size.width, size.height) >= 8 } ?? size
    }

    private static func hasOnlyWarned(_ handle: tjhandle) -> Bool {
        let message = String(cString: tjGetErrorStr2(handle))
        return harmlessWarnings.contains { message.contains($0) }
    }

    /// Whether the last scan is closed. Only the first warning is reported, so a harmless one can hide a missing end.
    private static func isComplete(_ bytes: [UInt8]) -> Bool {
        let last = bytes.indices.dropFirst().last { index in
            bytes[index - 1] == 0xFF && (bytes[index] == startOfScan || bytes[index] == endOfImage)
        }
        return last.map { bytes[$0] } == endOfImage
    }

    /// CMYK files follow Photoshop in storing 255 for no ink.
    private static func convertCMYK(in pixels: inout [UInt8]) {
        for start in stride(from: 0, to: pixels.count, by: Bitmap.bytesPerPixel) {
            let lightness = Int(pixels[start + 3])
            for index in start..<start + 3 {
                pixels[index] = UInt8(Int(pixels[index]) * lightness / 255)
            }
            pixels[start + 3] = .max
        }
    }
}
