import CGIF

/// The wrapper round giflib. It reads no further than the first frame.
struct GIF {
    /// The bytes that the library has yet to read.
    private final class Input {
        private var rest: ArraySlice<UInt8>

        init(_ bytes: [UInt8]) {
            rest = bytes[...]
        }

        func read(into buffer: UnsafeMutableBufferPointer<UInt8>) -> Int {
            let count = buffer.update(fromContentsOf: rest.prefix(buffer.count))
            rest = rest.dropFirst(count)
            return count
        }
    }

    private let file: UnsafeMutablePointer<GifFileType>

    static func decode(_ bytes: [UInt8], covering target: PixelSize?) throws(PictureError) -> Bitmap {
        let input = Unmanaged.passRetained(Input(bytes))
        defer { input.release() }
        let read: InputFunc = { file, buffer, length in
            guard let context = file?.pointee.UserData else { return 0 }
            let input = Unmanaged<Input>.fromOpaque(context).takeUnretainedValue()
            return Int32(input.read(into: UnsafeMutableBufferPointer(start: buffer, count: Int(length))))
        }

        var error: Int32 = 0
        guard let file = DGifOpen(input.toOpaque(), read, &error) else { throw .damaged }
        defer { DGifCloseFile(file, &error) }
        let bitmap = try GIF(file: file).firstFrame()
        return bitmap.resized(to: bitmap.size.reduced(toCover: target))
    }

    private func firstFrame() throws(PictureError) -> Bitmap {
        var control = GraphicsControlBlock()
        control.TransparentColor = NO_TRANSPARENT_COLOR
        var record = UNDEFINED_RECORD_TYPE
        while DGifGetRecordType(file, &record) == GIF_OK, record == EXTENSION_RECORD_TYPE {
            try readExtension(into: &control)
        }
        guard record == IMAGE_DESC_RECORD_TYPE, DGifGetImageDesc(file) == GIF_OK else { throw .damaged }
        return try readImage(palette: palette(clearAt: Int(control.TransparentColor)))
    }

    /// An extension is a chain of blocks, each of which begins with its length.
    private func readExtension(into control: inout GraphicsControlBlock) throws(PictureError) {
        var code: Int32 = 0
        var block: UnsafeMutablePointer<GifByteType>?
        guard DGifGetExtension(file, &code, &block) == GIF_OK else { throw .damaged }
        if code == GRAPHICS_EXT_FUNC_CODE, let block {
            DGifExtensionToGCB(Int(block.pointee), block + 1, &control)
        }
        while block != nil {
            guard DGifGetExtensionNext(file, &block) == GIF_OK else { throw .damaged }
        }
    }

    /// A colour for each of the 256 indices, clear where the file has none.
    private func palette(clearAt clearIndex: Int) throws(PictureError) -> [SIMD4<UInt8>] {
        guard let map = (file.pointee.Image.ColorMap ?? file.pointee.SColorMap)?.pointee else { throw .damaged }
        let colors = UnsafeBufferPointer(start: map.Colors, count: Int(map.ColorCount))
        return (0..<256).map { index in
            guard index < colors.count, index != clearIndex else { return .zero }
            return SIMD4(colors[index].Red, colors[index].Green, colors[index].Blue, .max)
        }
    }

    private func readImage(palette: [SIMD4<UInt8>]) throws(PictureError) -> Bitmap {
        let frame = file.pointee.Image
        let frameSize = try PixelSize(declaredWidth: frame.Width, height: frame.Height)
        // As in a browser, a frame that overhangs the declared size enlarges it.
        let size = try PixelSize(
            declaredWidth: max(file.pointee.SWidth, frame.Left + frame.Width),
            height: max(file.pointee.SHeight, frame.Top + frame.Height))

        let depth = Bitmap.bytesPerPixel
        var pixels = [UInt8](pixelsFor: size)
        var line = [GifPixelType](repeating: 0, count: frameSize.width)
        for row in Self.rowOrder(height: frameSize.height, isInterlaced: frame.Interlace) {
            guard DGifGetLine(file, &line, frame.Width) == GIF_OK else { throw .damaged }
            let start = (Int(frame.Top) + row) * size.width + Int(frame.Left)
            for (column, index) in line.enumerated() {
                for channel in 0..<depth {
                    pixels[(start + column) * depth + channel] = palette[Int(index)][channel]
                }
            }
        }
        return Bitmap(size: size, pixels: pixels)
    }

    private static func rowOrder(height: Int, isInterlaced: Bool) -> [Int] {
        let passes: [(first: Int, step: Int)] = isInterlaced ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
        return passes.flatMap { stride(from: $0.first, to: height, by: $0.step) }
    }
}
