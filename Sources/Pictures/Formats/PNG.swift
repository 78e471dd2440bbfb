import CPNG
import FoundationEssentials

/// The wrapper round libpng's simplified interface, which neither prints nor jumps out of its caller.
enum PNG {
    static func decode(_ bytes: [UInt8], covering target: PixelSize?) throws(PictureError) -> Bitmap {
        let bitmap = try bytes.withUnsafeBufferPointer(read)
        return bitmap.resized(to: bitmap.size.reduced(toCover: target))
    }

    /// Encodes a bitmap. The result is empty if the bitmap is larger than libpng allows.
    static func encode(_ bitmap: Bitmap) -> Data {
        var image = png_image()
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        image.width = png_uint_32(clamping: bitmap.size.width)
        image.height = png_uint_32(clamping: bitmap.size.height)
        image.format = png_format_rgba
        image.flags = png_uint_32(PNG_IMAGE_FLAG_FAST)

        var length = png_image_file_size_limit(&image)
        var file = [UInt8](repeating: 0, count: length)
        guard png_image_write_to_memory(&image, &file, &length, 0, bitmap.pixels, 0, nil) != 0 else { return Data() }
        return Data(file.prefix(length))
    }

    private static func read(_ file: UnsafeBufferPointer<UInt8>) throws(PictureError) -> Bitmap {
        // The library keeps this address from one call to the next.
        let image = png_imagep.allocate(capacity: 1)
        image.initialize(to: png_image())
        image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
        defer {
            png_image_free(image)
            image.deallocate()
        }

        guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0 else { throw .damaged }
        let size = try PixelSize(declaredWidth: image.pointee.width, height: image.pointee.height)
        image.pointee.format = png_format_rgba
        // Sixteen-bit samples would otherwise be taken for linear light, and come out pale.
        image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)

        var pixels = [UInt8](pixelsFor: size)
        guard png_image_finish_read(image, nil, &pixels, 0, nil) != 0 else { throw .damaged }
        return Bitmap(size: size, pixels: pixels)
    }
}
