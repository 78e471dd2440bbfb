import Feeds
import FoundationEssentials
import Library
import Search
import ViewModels

/// All that the reader's prose depends on. Setting a long article takes too long to repeat at every key.
struct ReaderPage: Equatable {
    private let entry: ArticleRow
    private let reading: ArticleText?
    private let error: ServiceError?
    private let search: SearchText
    private let width: Int
    private let minute: Date
    private let pictures: FigureRoom

    @MainActor
    init(_ model: ReaderViewModel, size: Size, in frame: Frame) {
        entry = model.entry
        reading = model.text.value
        error = model.text.error
        search = SearchText(model.query)
        width = size.width
        let addresses = [entry.article.picture] + (reading?.pictures ?? [])
        pictures = FigureRoom(for: addresses, maximumRows: min(18, size.height * 2 / 3), in: frame.pictures)
        minute = Date(timeIntervalSince1970: (frame.now.timeIntervalSince1970 / 60).rounded(.down) * 60)
    }

    @MainActor
    func prose(keymap: Keymap, opening open: @escaping @MainActor (WebAddress) -> Void) -> Prose {
        var prose = Prose(width: width)
        prose.addHeading(of: entry, wordCount: reading?.document.wordCount ?? 0, highlighting: search, now: minute)
        if let enclosure = entry.article.enclosure {
            prose.addGap()
            prose.addFact("Attached", Line(enclosure.text, style: .link), action: Action("open") { open(enclosure) })
        }
        if let reading {
            prose.add(pictures.figure(reading.leadPicture, aspect: 16 / 9, columns: width))
            prose.add(reading.document, highlighting: search, pictures: pictures)
        }
        if let error {
            prose.addParagraph("✗ The rest could not be fetched. \(error.message ?? error.cause)", style: .failure)
            prose.add(Line(keymap.text(of: "Press \(.openInBrowser) to read it in the browser.")))
        }
        if let link = entry.article.link {
            prose.addGap()
            prose.add(Line(link.text, style: .dim), limit: 2)
        }
        return prose
    }
}
