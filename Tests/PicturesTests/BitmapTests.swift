import Pictures
import Testing

struct BitmapTests {
    @Test func reducingAveragesTheAreaCovered() {
        #expect(Bitmap(greys: [[0, 100], [200, 100]]).scaled(toFit: size(1, 1)) == Bitmap(greys: [[100]]))
        #expect(Bitmap(greys: [[0, 90, 180]]).scaled(toFit: size(2, 1)) == Bitmap(greys: [[30, 150]]))
    }

    @Test func enlargingInterpolates() {
        let row: [UInt8] = [0, 50, 150, 200]
        #expect(Bitmap(greys: [[0, 200]]).scaled(toFit: size(4, 9)) == Bitmap(greys: [row, row]))
    }

    @Test func clearPixelsLendNoColour() {
        let bitmap = Bitmap(size: size(2, 1), pixels: [255, 0, 0, 200, 0, 255, 0, 0])
        #expect(bitmap.scaled(toFit: size(1, 1)).pixels == [255, 0, 0, 100])
    }

    @Test func fillingCropsAboutTheMiddle() {
        #expect(Bitmap(greys: [[1, 2, 3, 4]]).scaled(toFill: size(2, 1)) == Bitmap(greys: [[2, 3]]))
        #expect(Bitmap(greys: [[1], [2], [3]]).scaled(toFill: size(1, 1)) == Bitmap(greys: [[2]]))
    }

    @Test func noSizeLeavesOnePixel() {
        let bitmap = Bitmap(greys: [[7, 7, 7]])
        #expect(bitmap.scaled(toFit: size(0, -3)) == Bitmap(greys: [[7]]))
        #expect(bitmap.scaled(toFill: size(0, 0)) == Bitmap(greys: [[7]]))
    }

    @Test func theVariationsKeepTheSize() {
        let bitmap = Bitmap(greys: [[0, 40, 80, 120]])
        #expect(bitmap.mirrored() == Bitmap(greys: [[120, 80, 40, 0]]))
        #expect(bitmap.zoomed(by: 2) == Bitmap(greys: [[30, 50, 70, 90]]))
        #expect(bitmap.tinted(red: 240, green: 40, blue: 0, strength: 0.25).pixel(x: 1, y: 0) == [90, 40, 30, 255])
    }

    @Test func aPNGReadsBackExactly() throws {
        let bitmap = try PictureDecoder.decode(Pattern.file("png-alpha.png"))
        #expect(try PictureDecoder.decode(bitmap.pngData()) == bitmap)
    }

    private func size(_ width: Int, _ height: Int) -> PixelSize {
        PixelSize(width: width, height: height)
    }
}

extension Bitmap {
    fileprivate init(greys rows: [[UInt8]]) {
        let size = PixelSize(width: rows[0].count, height: rows.count)
        self.init(size: size, pixels: rows.joined().flatMap { [$0, $0, $0, .max] })
    }
}
