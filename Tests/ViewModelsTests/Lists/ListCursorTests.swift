import Library
import Testing

@testable import ViewModels

/// Each letter is a row.
struct ListCursorTests {
    @Test(arguments: [("abcdef", "d"), ("bef", "e"), ("efgh", "e"), ("xyabc", "c"), ("wxyz", "z")])
    func theSelectionStaysOnItsRowOrGoesToItsNeighbour(rows: String, selected: String) {
        var cursor = cursor(on: "abcdef", at: 3)
        cursor.show(window(rows), isFilling: false)
        #expect(cursor.row?.id == selected)
    }

    @Test func rowsThatArriveAmongEarlierArrivalsAreCounted() {
        var cursor = cursor(on: "abc", at: 1)
        cursor.show(window("xabc"), isFilling: false)
        cursor.show(window("xyzabc"), isFilling: false)
        #expect(cursor.arrivals == 3)
    }

    private func cursor(on rows: String, at index: Int) -> ListCursor<Fruit> {
        var cursor = ListCursor<Fruit>()
        cursor.show(window(rows), isFilling: false)
        cursor.select(index)
        return cursor
    }

    private func window(_ rows: String) -> RowWindow<Fruit> {
        RowWindow(rows: rows.map { Fruit(id: String($0)) })
    }
}
