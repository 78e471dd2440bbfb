import Feeds
import FoundationEssentials
import Library
import Search
import ViewModels

/// All that the reader's prose depends on. Setting a long article takes too long to repeat at every key.
struct ReaderPage: Equatable {
    private let row: ArticleRow
    private let text: ArticleText?
    private let error: ServiceError?
    private let search: SearchText
    private let width: Int
    private let minute: Date
    private let pictures: FigureRoom

    @MainActor
    init(_ viewModel: ReaderViewModel, size: Size, in frame: Frame) {
        row = viewModel.row
        text = viewModel.text
        error = viewModel.error
        search = viewModel.search
        width = size.width
        let addresses = [row.article.picture] + (text?.pictures ?? [])
        let feedHost = (text?.article ?? row.article).feedHost
        pictures = FigureRoom(
            for: addresses, feedHost: feedHost, maximumRows: min(18, size.height * 2 / 3), in: frame.pictures)
        minute = frame.minute
    }

    @MainActor
    func prose(keymap: Keymap, router: Router) -> Prose {
        var prose = Prose(width: width)
        prose.addHeading(of: row, wordCount: text?.document.wordCount ?? 0, highlighting: search, now: minute)
        if let enclosure = row.article.enclosures.first?.address {
            prose.addGap()
            prose.addFact(
                "Attached", Line(enclosure.text, style: .link), action: router.action("open", to: .browser(enclosure)))
        }
        if let text {
            prose.add(pictures.figure(text.leadPicture, aspect: 16 / 9, columns: width))
            prose.add(text.document, highlighting: search, pictures: pictures)
        }
        if let error {
            prose.addParagraph("✗ The rest could not be fetched. \(error.message ?? error.cause)", style: .failure)
            prose.add(Line(keymap.text(of: "Press \(.openInBrowser) to read it in the browser.")))
        }
        if let link = row.article.link {
            prose.addGap()
            prose.add(Line(link.text, style: .dim), limit: 2)
        }
        return prose
    }
}
