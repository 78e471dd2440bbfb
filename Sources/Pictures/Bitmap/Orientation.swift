/// What has to be done to a stored picture to show it upright, numbered as in EXIF.
enum Orientation: Int {
    case upright = 1
    case mirrored
    case upsideDown
    case flipped
    case transposed
    case turnRight
    case transverse
    case turnLeft

    var swapsAxes: Bool { rawValue >= Self.transposed.rawValue }
    fileprivate var reversesColumns: Bool { [.mirrored, .upsideDown, .transverse, .turnLeft].contains(self) }
    fileprivate var reversesRows: Bool { [.upsideDown, .flipped, .turnRight, .transverse].contains(self) }
}

extension Bitmap {
    func turnedUpright(from orientation: Orientation) -> Bitmap {
        guard orientation != .upright else { return self }
        let target = orientation.swapsAxes ? size.transposed : size

        // These are the steps through the stored pixels, and the corner that they start from.
        let columnStep = orientation.reversesColumns ? -1 : 1
        let rowStep = orientation.reversesRows ? -size.width : size.width
        let corner = (columnStep < 0 ? size.width - 1 : 0) + (rowStep < 0 ? size.area - size.width : 0)
        let (across, down) = orientation.swapsAxes ? (rowStep, columnStep) : (columnStep, rowStep)

        let depth = Self.bytesPerPixel
        var result = [UInt8](pixelsFor: target)
        for y in 0..<target.height {
            for x in 0..<target.width {
                let source = (corner + x * across + y * down) * depth
                let destination = (y * target.width + x) * depth
                for channel in 0..<depth {
                    result[destination + channel] = pixels[source + channel]
                }
            }
        }
        return Bitmap(size: target, pixels: result)
    }
}
