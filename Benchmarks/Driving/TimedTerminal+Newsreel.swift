import TestSupport

extension TimedTerminal {
    /// Answers the program's questions as a terminal with sixel and cells of 8 by 16 pixels would.
    func claimSixel() {
        send("\u{1B}[6;16;8t\u{1B}[?62;4c")
    }

    @discardableResult
    func time(_ keys: String, untilSelecting title: String) throws -> Duration {
        send(keys)
        return try time(until: "“\(title)” is selected") { $0.selection?.hasPrefix(title) ?? false }
    }

    /// The top and the bottom of the window are left out, because the count of the rows comes there later. So are
    /// digits and spaces, which change as the articles age.
    @discardableResult
    func timeUntilRowsSettle(after keys: String) throws -> Duration {
        send(keys)
        return try time(untilSettled: { $0.lines.dropFirst(4).dropLast(3).map { $0.filter(\.isLetter) } })
    }

    func timeMove(_ keys: String) throws -> Duration {
        let before = screen.selection
        send(keys)
        return try time(until: "the selection moves") { $0.selection != nil && $0.selection != before }
    }
}

extension ScreenEmulator {
    /// How the selected row's title begins, without the marks and the thumbnail, which change by themselves.
    var selection: String? {
        let row = lines.first { $0.contains("▌") }?.drop { $0 != "▌" }
        return row.map { String($0.drop { !$0.isLetter }.prefix(20)) }
    }
}
