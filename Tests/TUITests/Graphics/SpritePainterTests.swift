import Foundation
import Pictures
import Testing

@testable import TUI

struct SpritePainterTests {
    private var painter: SpritePainter = SpritePainter()

    @Test mutating func sixelHoldsThePictureAndStaysInItsArea() throws {
        let sent = paint([Sprite(.sixel)])
        let image = SixelImage(body: try #require(strings(in: sent, from: "␛[3;4H␛P", to: "␛\\").first))
        #expect(image.size == PixelSize(width: 80, height: 78) && image.isOpaque)
        #expect(image.bandCount * 6 <= 80)
        #expect(Quarters.areSeen(in: image.size, color: image.color))
    }

    @Test mutating func iTerm2IsSentAFileAndItsCells() throws {
        let sent = paint([Sprite(.iTerm2)])
        let parts = try #require(strings(in: sent, from: "␛[3;4H␛]1337;File=", to: "\u{07}").first).split(
            separator: ":")
        let file = try #require(Data(base64Encoded: String(parts[1])))
        #expect(parts[0] == "inline=1;size=\(file.count);width=10;height=5;preserveAspectRatio=0")
        #expect(Quarters.areSeen(in: try PictureDecoder.decode(file, covering: nil)))
    }

    @Test mutating func kittyIsSentEveryPixelInChunks() throws {
        let noise = Bitmap.noise(side: 80)
        let commands = strings(in: paint([Sprite(.kitty, of: noise)]), from: "␛_G", to: "␛\\")
        let chunks = commands.dropLast().map { $0.split(separator: ";") }
        let middle = [Substring](repeating: "q=2,m=1", count: chunks.count - 2)
        #expect(chunks.map { $0[0] } == ["a=t,f=100,i=7,q=2,m=1"] + middle + ["q=2,m=0"])
        #expect(chunks.allSatisfy { $0[1].count <= 4096 })
        let file = try #require(Data(base64Encoded: chunks.map { $0[1] }.joined()))
        let isIntact = try PictureDecoder.decode(file, covering: nil) == noise
        #expect(isIntact)
    }

    @Test mutating func kittyOnlyPlacesAPictureThatItHas() {
        let whole = Sprite(.kitty)
        _ = paint([whole])
        let scrolled = Sprite(
            rendition: whole.rendition, crop: Rect(x: 0, y: 3, width: 10, height: 2),
            area: Rect(x: 3, y: 0, width: 10, height: 2))
        #expect(painter.cost(of: scrolled) == 0)
        let expected: [Substring] = ["a=d,d=i,i=7,p=131076,q=2", "a=p,i=7,p=4,x=0,y=48,w=80,h=32,c=10,r=2,C=1,q=2"]
        #expect(strings(in: paint([scrolled]), from: "␛_G", to: "␛\\") == expected)
    }

    @Test mutating func kittyForgetsAPictureWhenTheProgramDoes() {
        _ = paint([Sprite(.kitty)])
        #expect(paint([]).contains("a=d,d=I,i=7,"))

        let kept = Sprite(.kitty)
        _ = paint([kept])
        #expect(!paint([]).contains("d=I"))
        #expect(String(decoding: painter.clear(), as: UTF8.self).contains("a=d,d=I,i=7,"))
        #expect(paint([kept]).contains("a=t,"))
    }

    @Test(arguments: [Graphics.Format.kitty, .sixel, .iTerm2, .cells(.trueColor), .ascii])
    mutating func anUnchangedPictureIsNotSentAgain(format: Graphics.Format) {
        let sprite = Sprite(format)
        let sent = paint([sprite])
        #expect(sent.hasPrefix("␛7") && sent.hasSuffix("␛8"))
        #expect(paint([sprite]).isEmpty)
    }

    @Test(arguments: [Graphics.Format.sixel, .iTerm2])
    mutating func pixelsAreErasedRowByRow(format: Graphics.Format) {
        _ = paint([Sprite(format)])
        #expect(paint([]).contains((3...7).map { "␛[\($0);4H␛[10X" }.joined()))
    }

    @Test(arguments: [
        (Graphics.Palette.trueColor, "8;2;255;0;0m"), (.colors256, "8;5;196m"), (.colors16, "1m"), (.colors8, "1m"),
    ])
    mutating func cellsUseTheColoursThatThereAre(palette: Graphics.Palette, red: String) {
        let sent = paint([Sprite(.cells(palette))])
        #expect(sent.contains(red))
        #expect(sent.contains("8;2;") == (palette == .trueColor) && sent.contains("8;5;") == (palette == .colors256))
        #expect(sent.unicodeScalars.allSatisfy { $0.isASCII || $0 == "␛" || (0x2580...0x259F).contains($0.value) })
    }

    @Test mutating func plainCharactersFollowBrightness() {
        let sent = paint([Sprite(.ascii)])
        #expect(sent.contains("␛[3;4H.....#####␛") && sent.contains("␛[7;4H     @@@@@␛"))
    }

    @Test func transparencyBecomesWhite() {
        let bitmap = Bitmap(size: PixelSize(width: 2, height: 1), pixels: [9, 9, 9, 0, 255, 0, 0, 51])
        let part = bitmap.opaquePart(Rect(x: 0, y: 0, width: 1, height: 1), of: Size(width: 1, height: 1))
        #expect(part.pixels == [255, 255, 255, 255, 255, 204, 204, 255])
    }

    /// What is sent, with "␛" for the Esc byte.
    private mutating func paint(_ sprites: [Sprite]) -> String {
        let update = painter.update(to: sprites)
        return String(decoding: update.erasing + update.drawing, as: UTF8.self).replacing("\u{1B}", with: "␛")
    }

    private func strings(in text: String, from opening: String, to closing: String) -> [Substring] {
        text.split(separator: opening).dropFirst().map { $0.split(separator: closing)[0] }
    }
}
