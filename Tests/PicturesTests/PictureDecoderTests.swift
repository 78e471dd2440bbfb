import Foundation
import Pictures
import Testing

struct PictureDecoderTests {
    @Test func everyPatternHasItsSizeAndColours() throws {
        let patterns = try Pattern.all()
        #expect(patterns.count == 28)
        for (name, pattern) in patterns {
            let data = try Pattern.file(name)
            let bitmap = try PictureDecoder.decode(data)
            #expect(bitmap.size == PixelSize(width: pattern.width, height: pattern.height), "\(name)")
            #expect(pattern.error(in: bitmap) <= pattern.tolerance, "\(name)")
            #expect(PictureFormat(data)?.fileExtension == name.split(separator: ".").last.map(String.init))
        }
    }

    @Test(arguments: [PixelSize(width: 40, height: 12), PixelSize(width: 12, height: 22)])
    func aReducedPictureJustCoversTheSize(target: PixelSize) throws {
        for (name, pattern) in try Pattern.all() {
            let bitmap = try PictureDecoder.decode(Pattern.file(name), covering: target)
            #expect(min(bitmap.size.width - target.width, bitmap.size.height - target.height) == 0, "\(name)")
            #expect(pattern.error(in: bitmap) <= pattern.tolerance + 6, "\(name)")
        }
    }

    @Test func aSmallPictureIsNotEnlarged() throws {
        let bitmap = try PictureDecoder.decode(Pattern.file("png-rgb.png"), covering: PixelSize(width: 500, height: 9))
        #expect(bitmap.size == PixelSize(width: 121, height: 83))
    }

    @Test func tinyJPEGsReduceToOnePixel() throws {
        for side in 1...17 {
            let size = PixelSize(width: side, height: side)
            let white = Bitmap(size: size, pixels: Array(repeating: 255, count: side * side * 4))
            let bitmap = try PictureDecoder.decode(white.jpegData(), covering: PixelSize(width: 0, height: 0))
            #expect(bitmap.pixels == [255, 255, 255, 255], "\(side)")
        }
    }

    @Test func aTruncatedPictureIsDamaged() throws {
        for name in try Pattern.all().keys where !name.contains("animated") {
            let data = try Pattern.file(name)
            for length in [12, 30, data.count / 2, data.count - 30] {
                #expect(failure(of: data.prefix(length)) == .damaged, "\(name) cut to \(length)")
            }
        }
    }

    @Test func aCorruptByteGivesAnErrorOrAPictureOfTheSizeAskedFor() throws {
        let target = PixelSize(width: 1, height: 1)
        for name in try Pattern.all().keys {
            let data = try Pattern.file(name)
            for index in stride(from: 0, to: min(data.count, 700), by: 7) {
                var corrupt = data
                corrupt[index] ^= 0x15
                guard let size = try? PictureDecoder.decode(corrupt, covering: target).size else { continue }
                #expect(min(size.width, size.height) == 1, "\(name) at \(index)")
            }
        }
    }

    @Test func strayBytesInAJPEGAreForgivenUnlessItIsAlsoCutShort() throws {
        let clean = try Pattern.file("jpeg-baseline-444.jpg")
        var padded = clean
        let tables = try #require(clean.firstRange(of: [0xFF, 0xDB]))
        padded.insert(contentsOf: [0, 0, 0], at: tables.lowerBound)
        #expect(try PictureDecoder.decode(padded) == PictureDecoder.decode(clean))
        #expect(failure(of: padded.dropLast(200)) == .damaged)
    }

    @Test(arguments: ["", "<!doctype html>", "<svg/>", "RIFF....WAVE", "GIF"])
    func otherFilesAreUnknown(text: String) {
        #expect(failure(of: Data(text.utf8)) == .unknownFormat)
    }

    @Test func tooManyBytesAreRefused() throws {
        var data = try Pattern.file("png-rgb.png")
        data.count = PictureDecoder.byteLimit
        #expect(failure(of: data) == nil)
        #expect(failure(of: data + [0]) == .tooManyBytes)
    }

    /// None of these holds the pixels that it declares, so decoding would have found it damaged.
    @Test func tooManyPixelsAreRefusedFromTheHeader() throws {
        let sizeFields: [(name: String, landmark: [UInt8], offset: Int)] = [
            ("jpeg-baseline-444.jpg", [0xFF, 0xC0], 5),
            ("gif-plain.gif", Array("GIF".utf8), 6),
            ("webp-lossy.webp", [0x9D, 0x01, 0x2A], 3),
        ]
        for field in sizeFields {
            var data = try Pattern.file(field.name)
            let start = try #require(data.firstRange(of: field.landmark)).lowerBound + field.offset
            data.replaceSubrange(start..<start + 4, with: [0x20, 0x20, 0x20, 0x20])
            #expect(failure(of: data) == .tooManyPixels, "\(field.name)")
        }
        #expect(failure(of: try Pattern.file("oversized.png")) == .tooManyPixels)
    }

    private func failure(of data: Data) -> PictureError? {
        do {
            _ = try PictureDecoder.decode(data)
            return nil
        } catch {
            return error
        }
    }
}
