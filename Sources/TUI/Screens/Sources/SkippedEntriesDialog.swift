import Feeds
import ViewModels

/// Lists what an import left out, and why.
@MainActor
struct SkippedEntriesDialog: DialogPresenter {
    let title: String = "Skipped"
    let items: [DialogItem]
    private let summary: String

    init(file: ListFile, router: Router) {
        let (feeds, skipped) = (file.list.feeds, file.list.skipped)
        let entries = skipped.count.counting("entry", "entries")
        summary = "Found \(feeds.count.counting("feed")) in \(file.path), and skipped \(entries):"
        items = skipped.enumerated().map { index, entry in
            let name = entry.file?.pieces(between: "/").last.map { " of \($0)" } ?? ""
            let place = entry.line.map { "Line \($0)\(name), because" } ?? "Because"
            return DialogItem(
                id: String(index), title: Line(entry.text.withoutLogins),
                detail: Line("\(place) \(entry.reason)", style: .dim)
            ) { $0 == .open ? router.action(to: .closeDialog) : nil }
        }
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line(summary), limit: 3)
        return prose
    }
}
