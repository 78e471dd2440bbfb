import Pictures

/// iTerm2's inline images, which WezTerm and mintty also take.
enum ITerm2 {
    /// Draws at the cursor, over exactly `size` cells.
    static func image(_ bitmap: Bitmap, size: Size) -> [UInt8] {
        let file = bitmap.jpegData()
        let arguments = "inline=1;size=\(file.count);width=\(size.width);height=\(size.height);preserveAspectRatio=0"
        return Array("\u{1B}]1337;File=\(arguments):".utf8) + file.base64EncodedData() + [0x07]
    }
}
