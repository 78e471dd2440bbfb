import Testing

@testable import TUI

struct CanvasTests {
    @Test(arguments: [("ab駅cd", "ab東cd", "東"), ("abcdef", "aXcdYf", "XcdY"), ("a駅bc", "axybc", "xy")])
    func onlyWhatHasChangedIsSentAndNeverHalfAGlyph(before: String, after: String, sent: String) {
        var (old, new) = (Canvas(size: Size(width: 8, height: 1)), Canvas(size: Size(width: 8, height: 1)))
        old.draw(Line(before), in: old.bounds)
        new.draw(Line(after), in: new.bounds)
        let changes = new.changes(inRow: 0, since: old, cutAt: [])
        #expect(changes.map(\.text) == [sent] && changes.map(\.count) == [sent.columns])
    }

    @Test(arguments: [(Alignment.leading, "駅a"), (.center, "  駅a"), (.trailing, "    駅a")])
    func aLineIsAlignedByColumns(alignment: Alignment, expected: String) {
        var canvas = Canvas(size: Size(width: 7, height: 1))
        canvas.draw(Line("駅a"), in: canvas.bounds, alignment: alignment)
        #expect(canvas.text == expected)
    }

    @Test(arguments: [(-9, "....."), (-1, ".長.."), (1, ".駅長"), (2, "..駅."), (5, ".....")])
    func drawingIsClippedToTheCanvas(x: Int, expected: String) {
        var canvas = Canvas(size: Size(width: 5, height: 1))
        canvas.fill(canvas.bounds, with: ".")
        canvas.draw(Line("駅長"), in: Rect(x: x, y: 0, width: 4, height: 1))
        #expect(canvas.text == expected)
    }

    @Test(arguments: [(0, "x", "x 長猫"), (1, "x", " x長猫"), (1, "の", " の 猫"), (2, "の", "駅の猫")])
    func halfAWideGlyphIsNeverLeft(x: Int, text: String, expected: String) {
        var canvas = Canvas(size: Size(width: 6, height: 1))
        canvas.draw(Line("駅長猫"), in: canvas.bounds)
        canvas.draw(Line(text), in: Rect(x: x, y: 0, width: 2, height: 1))
        #expect(canvas.text == expected)
    }

    @Test func linesStayInsideTheirArea() {
        var canvas = Canvas(size: Size(width: 6, height: 4))
        canvas.fill(canvas.bounds, with: ".")
        canvas.draw([Line("too long"), Line("b"), Line("c")], in: canvas.bounds.insetBy(dx: 1, dy: 1))
        #expect(canvas.text == "......\n.too….\n.b....\n......")
    }

    @Test func aWideFillDoesNotSpill() {
        var canvas = Canvas(size: Size(width: 4, height: 1))
        canvas.fill(canvas.bounds, with: ".")
        canvas.fill(Rect(x: 0, y: -1, width: 3, height: 9), with: "駅")
        #expect(canvas.text == "駅 .")
    }

    @Test func restylingAddsToWhatIsThere() {
        let red = Style(foreground: .red, attributes: .bold)
        var canvas = Canvas(size: Size(width: 2, height: 1))
        canvas.draw(Line("ab", style: red), in: canvas.bounds)
        canvas.restyle(Rect(x: 1, y: 0, width: 9, height: 9), adding: Style(background: .blue, attributes: .dim))

        let both = Style(foreground: .red, background: .blue, attributes: [.bold, .dim])
        #expect(canvas.cells(inRow: 0).map(\.style) == [red, both])
    }

    @Test(arguments: [Size(width: 0, height: 0), Size(width: 0, height: 1), Size(width: -3, height: -3)])
    func anEmptyCanvasTakesAnyDrawing(size: Size) {
        var canvas = Canvas(size: size)
        let area = Rect(x: -2, y: -2, width: 9, height: 9)
        canvas.fill(area, with: "x")
        canvas.draw(repeatElement(Line("text"), count: 9), in: area)
        canvas.restyle(area, adding: Style(attributes: .bold))
        #expect(canvas.text.isEmpty)
        #expect(canvas[Point(x: 0, y: 0)] == .blank)
    }
}
