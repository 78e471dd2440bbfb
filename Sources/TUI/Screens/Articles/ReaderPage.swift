import Feeds
import FoundationEssentials
import Library
import Search
import ViewModels

/// All that the reader's prose depends on. Setting a long article takes too long to repeat at every key.
struct ReaderPage: Equatable {
    /// More files than this would push the text off a small screen, so the rest come after it.
    private static let mostLeadingFiles: Int = 3
    private static let labelWidth: Int = 10
    private static let mostUpcoming: Int = 8

    private let row: ArticleRow
    private let text: ArticleText?
    private let error: ServiceError?
    private let coverage: Coverage
    private let search: SearchText
    private let width: Int
    private let minute: Date
    private let pictures: FigureRoom
    private var place: String?
    /// The headlines that follow in the list.
    private var upcoming: [Line] = []

    @MainActor
    init(_ viewModel: ReaderViewModel, size: Size, in frame: Frame) {
        var row = viewModel.row
        // Whether the title is shown depends on the text, which may be the page's by now.
        if viewModel.text?.article.bodySource == .page { row.article.bodySource = .page }
        self.row = row
        text = viewModel.text
        error = viewModel.error
        coverage = viewModel.coverage
        search = viewModel.search
        width = size.width
        let addresses = [row.article.picture] + (text?.pictures ?? [])
        let feedHost = (text?.article ?? row.article).feedHost
        pictures = FigureRoom(
            for: addresses, feedHost: feedHost, maximumRows: min(18, size.height / 2), in: frame.pictures)
        minute = frame.minute
        guard let list = viewModel.list, let selection = list.selection, list.selectedRow?.id == row.id else { return }
        place = list.place.map { "\($0.number.grouped) of \($0.count.grouped)\(list.hasMore ? "+" : "")" }
        upcoming = list.rows.dropFirst(selection + 1).prefix(Self.mostUpcoming).map { next in
            Line(next.isRead ? "  " : "● ", style: .accent) + Line(next.article.title, style: .dim)
        }
    }

    @MainActor
    func prose(keymap: Keymap, router: Router) -> Prose {
        var prose = Prose(width: width)
        let wordCount = text?.document.wordCount ?? 0
        prose.addHeading(of: row, wordCount: wordCount, place: place, noteRows: .max, highlighting: search, now: minute)
        let files = row.article.files
        add(files.prefix(Self.mostLeadingFiles), to: &prose, router: router)
        if let text {
            prose.add(pictures.figure(text.leadPicture, aspect: 16 / 9, columns: width))
            prose.add(text.document, highlighting: search, pictures: pictures)
        }
        addError(to: &prose, keymap: keymap)
        add(files.dropFirst(Self.mostLeadingFiles), to: &prose, router: router)
        if let link = row.article.link {
            prose.addGap()
            prose.add(Line(link.text, style: .dim), limit: 2)
        }
        if let comments = row.article.comments {
            prose.addGap()
            let action = router.action("open", to: .browser(comments))
            prose.addFact("Comments", Line(comments.text, style: .link), action: action)
        }
        prose.add(coverage, router: router)
        let footer = upcoming.isEmpty ? [] : [Line("Next", style: .accent)] + upcoming
        prose.margins = PageMargins(of: prose, links: text?.document.links ?? [], footer: footer)
        return prose
    }

    @MainActor
    private func add(_ files: ArraySlice<Enclosure>, to prose: inout Prose, router: Router) {
        if !files.isEmpty { prose.addGap() }
        for file in files {
            let action = file.target.flatMap { router.action(for: .open, target: $0) }
            let value = line(for: file, width: max(1, width - Self.labelWidth))
            prose.addFact("Attached", value, labelWidth: Self.labelWidth, action: action)
        }
    }

    /// An address that fits is shown whole. One that has to be cut anyway leaves room for the facts.
    private func line(for file: Enclosure, width: Int) -> Line {
        let address = Line(file.link, style: .link)
        let facts = file.facts.isEmpty ? Line() : Line(" · " + file.facts, style: .dim)
        let room = address.width <= width ? width : max(width - facts.width, width / 2)
        let shown = address.truncated(to: room)
        return shown.width + " · …".columns < width ? (shown + facts).truncated(to: width) : shown
    }

    /// A page that cannot be had is a failure only if the text plainly lacks something.
    @MainActor
    private func addError(to prose: inout Prose, keymap: Keymap) {
        guard let error else { return }
        let reason = error.message ?? error.cause
        if row.article.isBareLink {
            let cause = error.kind == .unreadableAnswer ? "\(error.service.name) gave no article." : error.cause
            prose.addParagraph("✗ \(cause) \(error.message ?? "")", style: .failure)
            prose.add(Line(keymap.text(of: "Press \(.refresh) to try again, or \(.openInBrowser) for the browser.")))
        } else if text?.completeness == .cut {
            prose.addParagraph("✗ The rest could not be fetched. \(reason)", style: .failure)
            prose.add(Line(keymap.text(of: "Press \(.openInBrowser) to read it in the browser.")))
        } else {
            prose.addParagraph("Nothing more came from its page. \(reason)", style: .dim)
        }
    }
}
