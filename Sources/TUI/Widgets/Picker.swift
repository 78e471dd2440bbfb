/// A row of choices, which slides to keep the chosen one in view.
@MainActor
struct Picker {
    let titles: [String]
    let chosen: Int
    /// This is false while a search that ignores the picker is shown.
    let isInEffect: Bool
    let choose: @MainActor (Int) -> Void

    func draw(in row: Rect, on frame: inout Frame) {
        guard titles.indices.contains(chosen) else { return }
        var row = row
        let labels = titles.indices.map(label)
        let visible = visibleRange(widths: labels.map(\.width), room: row.width - 3)

        frame.draw(Line("‹", style: visible.lowerBound > 0 ? .strongAccent : .dim), in: row.removeLeft(2))
        for index in visible {
            let area = row.removeLeft(labels[index].width)
            frame.draw(labels[index], in: area)
            frame.onClick(in: area) { choose(index) }
        }
        frame.draw(Line("›", style: visible.upperBound < titles.count ? .strongAccent : .dim), in: row)
    }

    private func label(at index: Int) -> Line {
        guard index == chosen else { return Line(" \(titles[index]) ", style: isInEffect ? .plain : .dim) }
        return Line("[\(titles[index])]", style: isInEffect ? .strongAccent : .dim)
    }

    /// The choices to show: as many as fit, starting as early as possible while one choice past the chosen is still in
    /// view.
    private func visibleRange(widths: [Int], room: Int) -> Range<Int> {
        let mustReach = min(chosen + 2, widths.count)
        let start = (0..<chosen).first { widths[$0..<mustReach].reduce(0, +) <= room } ?? chosen
        let end = (chosen + 1...widths.count).last { widths[start..<$0].reduce(0, +) <= room } ?? chosen + 1
        return start..<end
    }
}
