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
        var row = viewModel.row
        // Whether the title is shown depends on the text, which may be the page's by now.
        if viewModel.text?.article.bodySource == .page { row.article.bodySource = .page }
        self.row = row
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
        addFiles(to: &prose, router: router)
        if let text {
            prose.add(pictures.figure(text.leadPicture, aspect: 16 / 9, columns: width))
            prose.add(text.document, highlighting: search, pictures: pictures)
        }
        addError(to: &prose, keymap: keymap)
        if let link = row.article.link {
            prose.addGap()
            prose.add(Line(link.text, style: .dim), limit: 2)
        }
        if let comments = row.article.comments {
            prose.addGap()
            let action = router.action("open", to: .browser(comments))
            prose.addFact("Comments", Line(comments.text, style: .link), action: action)
        }
        return prose
    }

    @MainActor
    private func addFiles(to prose: inout Prose, router: Router) {
        let files = row.article.files
        if !files.isEmpty { prose.addGap() }
        for file in files {
            let action = file.target.flatMap { router.action(for: .open, target: $0) }
            prose.addFact("Attached", Line(file.link, style: .link), action: action)
            if !file.facts.isEmpty { prose.addFact("", Line(file.facts, style: .dim)) }
        }
    }

    /// A page that cannot be had is a failure only if the text plainly lacks something.
    @MainActor
    private func addError(to prose: inout Prose, keymap: Keymap) {
        guard let error else { return }
        let reason = error.message ?? error.cause
        if text?.completeness == .cut {
            prose.addParagraph("✗ The rest could not be fetched. \(reason)", style: .failure)
            prose.add(Line(keymap.text(of: "Press \(.openInBrowser) to read it in the browser.")))
        } else {
            prose.addParagraph("Nothing more came from its page. \(reason)", style: .dim)
        }
    }
}
