import Feeds
import Pictures
import Reactive
import Testing
import ViewModels

@testable import TUI

@MainActor
struct PictureStageTests {
    private let bench: StageBench = StageBench()
    private let square: Picture = .bitmap(Quarters.bitmap(), id: 1)
    private let room: Rect = Rect(x: 2, y: 1, width: 10, height: 5)

    @Test func aPictureKeepsItsShape() {
        let wide = Rect(x: 0, y: 0, width: 30, height: 5)
        let tall = Rect(x: 0, y: 0, width: 10, height: 9)
        let cases: [(PictureFit, Rect, Rect)] = [
            (.fit(.leading), wide, Rect(x: 0, y: 0, width: 10, height: 5)),
            (.fit(.trailing), wide, Rect(x: 20, y: 0, width: 10, height: 5)),
            (.fit(.center), tall, Rect(x: 0, y: 0, width: 10, height: 5)),
            (.centered, tall, Rect(x: 0, y: 2, width: 10, height: 5)),
            (.fill, wide, wide),
        ]
        for (fit, room, expected) in cases {
            #expect(bench.draw(.kitty) { $0.draw(square, in: room, fit: fit) }.map(\.area) == [expected])
        }
    }

    @Test(arguments: [0, -1, .nan, .infinity, 1e-300] as [Double])
    func anyAspectGivesSomeRoom(aspect: Double) {
        #expect((1...10_000).contains(Graphics.off.rows(forColumns: 20, aspect: aspect)))
        #expect((1...10_000).contains(Graphics.off.columns(forRows: 20, aspect: aspect)))
    }

    @Test func whatIsDrawnLaterCutsAPictureOrHidesIt() {
        func covered(_ frame: inout Frame) {
            frame.draw(square, in: room, fit: .fill)
            frame.canvas.fill(Rect(x: 8, y: 4, width: 20, height: 9))
        }
        let parts = [Rect(x: 0, y: 0, width: 10, height: 3), Rect(x: 0, y: 3, width: 6, height: 2)]
        #expect(bench.draw(.cells(.colors256), covered).map(\.crop) == parts)
        #expect(bench.draw(.kitty, covered).map(\.crop) == parts)
        #expect(bench.draw(.sixel, covered).isEmpty)
    }

    @Test func aScrolledSixelIsCutAtItsClip() throws {
        let clip = Rect(x: 0, y: 4, width: 40, height: 5)
        let sprite = try #require(bench.draw(.sixel) { $0.draw(square, in: room, fit: .fill, clippedTo: clip) }.first)
        #expect(sprite.area == Rect(x: 2, y: 4, width: 10, height: 2))
        let image = SixelImage(body: bench.sent[try #require(bench.sent.firstRange(of: "\u{1B}P")).upperBound...])
        #expect(image.size == PixelSize(width: 80, height: 30))
        #expect(image.color(x: 10, y: 5)[2] > 240)
    }

    @Test func onlyTheBandsInViewOfAVeryTallPictureAreShown() {
        let tall = Rect(x: 0, y: -6_390, width: 10, height: 10_000)
        let sprites = bench.draw(.ascii) { $0.draw(square, in: tall, fit: .fill) }
        let expected = [Rect(x: 0, y: 54, width: 10, height: 10), Rect(x: 0, y: 0, width: 10, height: 14)]
        #expect(sprites.map(\.crop) == expected && sprites.map(\.area.y) == [0, 10])
    }

    @Test func someRowsOfAScaledPictureAreJustThoseOfTheWhole() {
        let (bitmap, size) = (Bitmap.noise(side: 16), PixelSize(width: 20, height: 50))
        let parts: [UInt8] = [0..<17, 17..<50].flatMap { bitmap.scaled(toFill: size, rows: $0).pixels }
        #expect(parts == bitmap.scaled(toFill: size).pixels)
    }

    @Test func aLargeSixelIsTiledAndKeepsOffTheLastRow() {
        let graphics = Graphics(format: .sixel, cellSize: PixelSize(width: 20, height: 41))
        let screen = Rect(x: 0, y: 0, width: 60, height: 30)
        let expected = [
            Rect(x: 0, y: 0, width: 50, height: 24), Rect(x: 50, y: 0, width: 10, height: 24),
            Rect(x: 0, y: 24, width: 50, height: 5), Rect(x: 50, y: 24, width: 10, height: 5),
        ]
        #expect(graphics.showable([screen], on: screen.size) == expected)
    }

    @Test func heavyPicturesWaitUntilKeysPause() {
        let photograph = Picture.bitmap(.noise(side: 160), id: 2)
        func large(_ frame: inout Frame) {
            frame.draw(photograph, in: Rect(x: 0, y: 0, width: 20, height: 10), fit: .fill)
        }
        bench.holdKey()
        #expect(bench.draw(.sixel, large).isEmpty)
        #expect(bench.frame.lifetime == Pacer.pause && bench.frame.canvas.text.contains("░"))

        bench.scheduler.advance(by: Pacer.pause)
        #expect(bench.draw(.sixel, large).count == 1)
        bench.holdKey()
        #expect(bench.draw(.sixel, large).count == 1 && bench.sent.isEmpty)
    }

    @Test func aRefusedPictureEndsItsPlaceholder() throws {
        let address = try #require(WebAddress("https://pictures.example/refused.jpg"))
        func draw(_ frame: inout Frame) { frame.draw(.address(address), in: room, fit: .fill) }
        _ = bench.draw(.ascii, draw)
        #expect(bench.frame.canvas.text.contains("░") && bench.frame.canShow(address))

        bench.scheduler.advance(by: .seconds(5))
        _ = bench.draw(.ascii, draw)
        #expect(!bench.frame.canvas.text.contains("░") && !bench.frame.canShow(address))
    }

    @Test func renditionsAreBoundedAndTheOldestGoFirst() {
        let bitmap = Quarters.bitmap()
        let store = RenditionCache(worker: InlineWorker(), capacity: 2000)
        func use(_ id: Int) -> Int? {
            defer { store.endFrame() }
            let spec = RenditionSpec(
                .bitmap(bitmap, id: id), size: room.size, showing: room, graphics: Graphics(format: .ascii))
            return store.requestRendition(of: bitmap, by: spec)?.id
        }
        #expect([1, 2, 3, 1, 4, 1, 2].map(use) == [1, 2, 3, 1, 4, 1, 5])
        #expect(store.byteCount <= 2000)
    }
}
