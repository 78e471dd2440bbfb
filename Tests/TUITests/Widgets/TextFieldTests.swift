import Testing

@testable import TUI

@MainActor
struct TextFieldTests {
    @Test func editsAsAShellPromptDoes() {
        let cases: [(keys: [Key], result: String)] = [
            ([.backspace], "old harbou"),
            ([.control("w")], "old "),
            ([.control("w"), .control("w"), .control("w")], ""),
            ([.left, .left, .control("u")], "ur"),
            ([.control("a"), .delete, "c", "o"], "cold harbour"),
            ([.home, .wordRight, "e", .control("e"), "s"], "olde harbours"),
            ([.wordLeft, .backspace], "oldharbour"),
            ([.home, .left, .backspace, .end, .right, .delete], "old harbour"),
            (["e", "\u{301}", .backspace], "old harbour"),
        ]
        for (keys, result) in cases {
            let field = TextField()
            field.text = "old harbour"
            for key in keys { field.press(key) }
            #expect(field.text == result)
        }
    }

    @Test func aHugePasteIsCut() {
        let field = TextField()
        field.insert(String(repeating: "a", count: 100_000))
        #expect(field.text.count == TextField.maximumLength)
    }

    @Test func longTextSlidesToKeepTheCursorInView() {
        let field = TextField()
        field.insert("東京の港の計画")
        field.isFocused = true
        var frame = Frame(size: Size(width: 9, height: 1), now: .distantPast)
        field.draw(placeholder: "", in: frame.canvas.bounds, on: &frame)
        #expect(frame.canvas.text == "の計画")
        #expect(frame.canvas.cursor == Point(x: 6, y: 0))
    }
}
