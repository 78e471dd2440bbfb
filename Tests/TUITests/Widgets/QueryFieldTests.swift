import Reactive
import Testing

@testable import TUI
@testable import ViewModels

@MainActor
struct QueryFieldTests {
    private let field = TextField(
        queries: QueryFieldViewModel(names: Just([.source: ["Quay News", "Quayside"]])))

    init() {
        field.isFocused = true
    }

    @Test func tabOrRightTakesTheFirstSuggestion() {
        field.insert("ferry so")
        field.action(forKey: .tab)?.perform()
        field.insert("q")
        #expect(draw(width: 60).text == "ferry source:q   Tab Quay News · Quayside")
        #expect(draw(width: 34).text == "ferry source:q   Tab Quay News")
        field.press(.right)
        #expect(field.text == "ferry source:\"Quay News\" ")
        #expect(field.action(forKey: .tab) == nil)
    }

    @Test func nothingIsSuggestedAwayFromTheEnd() {
        field.insert("is:")
        field.press(.left)
        #expect(draw(width: 60).text == "is:" && field.action(forKey: .tab) == nil)
    }

    @Test func eachKindOfPartHasItsOwnEmphasis() {
        field.insert("a tag:b is:odd")
        let canvas = draw(width: 80)
        let emphases = [0, 2, 6, 8].map { canvas[Point(x: $0, y: 0)].style.attributes }
        #expect(emphases == [[], .bold, .underline, .italic])
        #expect(canvas.text.hasSuffix("is: takes unread, read or saved, not “odd”."))
    }

    @Test func aLongQuerySlidesWithItsStyles() {
        field.insert("東京 OR title:crane")
        let canvas = draw(width: 9)
        #expect(canvas.text == "e:crane" && canvas[Point(x: 2, y: 0)].style.attributes == .underline)
    }

    private func draw(width: Int) -> Canvas {
        var frame = Frame(size: Size(width: width, height: 1), now: .distantPast)
        field.draw(placeholder: "", in: frame.canvas.bounds, on: &frame)
        return frame.canvas
    }
}
