import Testing

@testable import TUI

struct RectTests {
    private let area: Rect = Rect(x: 2, y: 3, width: 10, height: 6)

    @Test func stripsAreCutFromEachEdge() {
        var rest = area
        let strips = [rest.removeTop(1), rest.removeBottom(2), rest.removeLeft(3), rest.removeRight(4), rest]
        let expected = [
            Rect(x: 2, y: 3, width: 10, height: 1), Rect(x: 2, y: 7, width: 10, height: 2),
            Rect(x: 2, y: 4, width: 3, height: 3), Rect(x: 8, y: 4, width: 4, height: 3),
            Rect(x: 5, y: 4, width: 3, height: 3),
        ]
        #expect(strips == expected)
    }

    @Test(arguments: [-5, 0, 99])
    func aCutTakesNoMoreThanThereIs(count: Int) {
        let cuts: [(inout Rect) -> Rect] = [
            { $0.removeTop(count) }, { $0.removeBottom(count) }, { $0.removeLeft(count) }, { $0.removeRight(count) },
        ]
        for cut in cuts {
            var rest = area
            let strip = cut(&rest)
            let (whole, nothing) = count > 0 ? (strip, rest) : (rest, strip)
            #expect(whole == area && nothing.isEmpty)
        }
    }

    @Test func centringShrinksToFit() {
        #expect(area.centered(Size(width: 4, height: 99)) == Rect(x: 5, y: 3, width: 4, height: 6))
    }

    @Test func whatLiesOutsideIsEmpty() {
        let areas = [
            area.row(-1), area.row(6), area.insetBy(dx: 6, dy: 0),
            area.intersection(Rect(x: 20, y: 0, width: 5, height: 5)),
        ]
        #expect(areas.map(\.isEmpty) == [true, true, true, true])
    }
}
