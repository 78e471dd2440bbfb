import Pictures

/// How the terminal will show each of the four pictures, which decides what counts as a difference.
package struct GameDisplay: Equatable, Sendable {
    package static let aspect: Double = 1.5

    /// The size of a picture in a window of 80 by 24, at two dots to a cell.
    private static let coarsest: PixelSize = PixelSize(width: 24, height: 16)
    /// The share of those dots that must differ.
    private static let visibleShare: Double = 0.12

    let size: PixelSize
    /// Whether there are colours enough to tell a tint by.
    let hasColour: Bool

    /// `width` is in pixels.
    package init(width: Int, hasColour: Bool) {
        let width = min(max(width, 240), 900)
        size = PixelSize(width: width, height: Int(Double(width) / Self.aspect))
        self.hasColour = hasColour
    }

    /// Whether anyone could see that two pictures differ, even in the smallest window.
    func tellsApart(_ first: Bitmap, _ second: Bitmap) -> Bool {
        let (left, right) = (first.scaled(toFill: Self.coarsest).pixels, second.scaled(toFill: Self.coarsest).pixels)
        let dots = stride(from: 0, to: min(left.count, right.count), by: Bitmap.bytesPerPixel)
        let differing = dots.count { start in
            isVisible(change: (start..<start + 3).map { Int(left[$0]) - Int(right[$0]) })
        }
        return Double(differing) >= Self.visibleShare * Double(Self.coarsest.width * Self.coarsest.height)
    }

    /// The change is in red, green and blue. With 256 colours, a step of the palette is 40.
    private func isVisible(change: [Int]) -> Bool {
        guard !hasColour else { return change.contains { abs($0) >= 36 } }
        let brightness = (3 * change[0] + 6 * change[1] + change[2]) / 10
        return abs(brightness) >= 48
    }
}
