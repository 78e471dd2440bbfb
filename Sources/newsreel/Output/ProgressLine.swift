/// A line of standard error that is written over as work goes on. It shows only on a terminal.
@MainActor
final class ProgressLine {
    private var width: Int = 0

    /// Shows the text, or clears the line if it is nil. Spaces do the erasing, since every terminal knows those.
    func show(_ text: String?) {
        guard text != nil || width > 0 else { return }
        Console.showOnTerminal("\r" + String(repeating: " ", count: width) + "\r" + (text ?? ""))
        width = text?.count ?? 0
    }
}
