/// A few minutes of ordinary use, which ends where it began. The leak test and the benchmark both repeat it.
package enum Routine {
    private static let enter: String = Keystroke.enter.text
    private static let escape: String = Keystroke.escape.text

    /// Each step is typed at once, and followed by a pause.
    package static let steps: [String] = news + otherTabs + dialogs

    private static let news: [String] = [
        "1", "r", "jj", enter, " ", escape, "l", "j", enter, escape, "h", "/the", " ferry", escape, escape, "g",
    ]
    private static let otherTabs: [String] = (2...7).flatMap { ["\($0)", "j", enter, "j", escape, "g"] }
    private static let dialogs: [String] = ["1", "?", escape, Keystroke.control("k").text, "night", escape]
}
