import Feeds
import Foundation
import Library
import ViewModels

/// All that the reader's prose depends on. Setting a long article takes too long to repeat at every key.
struct ReaderPage: Equatable {
    private let entry: Entry
    private let reading: Reading?
    private let error: ServiceError?
    private let search: SearchText
    private let width: Int
    private let minute: Date

    @MainActor
    init(_ model: ReaderModel, width: Int, now: Date) {
        entry = model.entry
        reading = model.text.value
        error = model.text.error
        search = SearchText(model.query)
        self.width = width
        minute = Date(timeIntervalSince1970: (now.timeIntervalSince1970 / 60).rounded(.down) * 60)
    }

    @MainActor
    func prose(opening open: @escaping @MainActor (WebAddress) -> Void) -> Prose {
        var prose = Prose(width: width)
        prose.addHeading(of: entry, wordCount: reading?.document.wordCount ?? 0, highlighting: search, now: minute)
        if let enclosure = entry.article.enclosure {
            prose.addGap()
            prose.addFact("Attached", Line(enclosure.text, style: .link), action: Action("open") { open(enclosure) })
        }
        if let reading {
            prose.addGap()
            prose.add(reading.document, highlighting: search)
        }
        if let error {
            prose.addParagraph("✗ The rest could not be fetched. \(error.message ?? error.cause)", style: .failure)
            prose.add(Line("Press o to read it in the browser."))
        }
        if let link = entry.article.link {
            prose.addGap()
            prose.add(Line(link.text, style: .dim), limit: 2)
        }
        return prose
    }
}
