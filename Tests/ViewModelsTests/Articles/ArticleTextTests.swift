import Feeds
import TestSupport
import Testing

@testable import ViewModels

struct ArticleTextTests {
    private static let page: ExtractedPage = ExtractedPage(title: nil, html: InventedPage.paragraphs(1...6))

    private static let bodies: [(body: String, source: BodySource?, completeness: Completeness)] = [
        ("", nil, .cut),
        ("The council met and…", .summary, .cut),
        (
            "<p>The council met [&#8230;]</p><p>This post appeared first on the site of the Harbour Times.</p>",
            .content, .cut
        ),
        ("<p>The council met.</p><a href=/more>Continue reading</a>", .content, .cut),
        ("The council met on Monday.", .summary, .uncertain),
        ("<img src=/t.jpg>The council met on Monday to talk of the crane.", .summary, .uncertain),
        ("<p>The council met.</p><ul><li><a href=/other>Related</a></ul>", .summary, .uncertain),
        ("<p>Mends a crash.</p>", .content, .whole),
        ("<p>Mends a crash.</p><p>Changes: v1.0...v1.1</p>", .content, .whole),
        ("<p>The council met and ...</p>", .content, .cut),
        ("<ul><li>Mends a crash<li>Starts sooner</ul>", .summary, .whole),
        ("<img src=/comic.png alt=Knots>", .summary, .whole),
        ("<p>A short page that ends so…</p>", .page, .whole),
    ]

    private func text(_ body: String?, _ edit: (inout Article) -> Void = { _ in }) -> ArticleText {
        var article = Article(
            id: "1", title: "Item", link: WebAddress("https://a.example/1"), source: "Quay", body: body)
        edit(&article)
        return ArticleText(article)
    }

    @Test(arguments: bodies)
    func aTextIsCutOnlyIfItLooksSo(body: String, source: BodySource?, completeness: Completeness) {
        #expect(text(body) { $0.bodySource = source }.completeness == completeness)
    }

    @Test func aPostWithNoTitleIsWholeAndKeepsItsLines() {
        let post = text("well\nwell…") { ($0.title, $0.summary) = ("well well…", "well well…") }
        #expect(post.completeness == .whole && post.document.plainText == "well\nwell…")
    }

    @Test func aPostOfPicturesAloneIsWholeButAHeadlineWithOneIsNot() {
        let pictures = [Enclosure(link: "https://a.example/heron.jpg")]
        #expect(text(nil) { ($0.enclosures, $0.bodySource) = (pictures, .content) }.completeness == .whole)
        #expect(text(nil) { $0.enclosures = pictures }.completeness == .cut)
    }

    @Test func anEpisodesNotesAreWhole() {
        let episode = text("Notes.") { $0.enclosures = [Enclosure(link: "https://a.example/e", type: "audio/mpeg")] }
        #expect(episode.completeness == .whole)
    }

    @Test func linksResolveAgainstTheBaseAndGoOnToWhatIsAttached() {
        let text = text("<a href=plan.pdf>plan</a>") {
            $0.base = WebAddress("https://a.example/media/")
            $0.enclosures = [Enclosure(link: "https://a.example/e.mp3"), Enclosure(link: "magnet:?xt=1")]
            $0.comments = WebAddress("https://forum.example/1")
        }
        let expected = [
            "1 plan https://a.example/media/plan.pdf", "2 e.mp3 https://a.example/e.mp3", "3 Torrent magnet:?xt=1",
            "4 Comments https://forum.example/1",
        ]
        #expect(text.document.links.map { "\($0.number) \($0.text) \($0.address)" } == expected)
    }

    @Test func eachAttachedPictureIsShownOnce() {
        let text = text("<p>One</p><p>Two</p><img src=/2-640x480.jpg>") {
            $0.picture = WebAddress("https://a.example/1.jpg")
            $0.enclosures = (1...3).map { Enclosure(link: "https://a.example/\($0).jpg", caption: "Heron \($0)") }
        }
        #expect(text.leadPicture == nil && text.pictures.map(\.path) == ["/1.jpg", "/2-640x480.jpg", "/3.jpg"])
        #expect(text.document.pictures.map(\.alternativeText) == ["Heron 1", nil, "Heron 3"])
    }

    @Test(arguments: ["", InventedPage.sentences(1), "Words that the page lacks."])
    func aPageNeverDisplacesTheFeedsPictures(words: String) {
        let whole = text("<img src=/1.png alt=One title=Joke><img src=/2.png alt=Two>\(words)").completed(by: Self.page)
        let pictures = whole.document.pictures.map { [$0.address.path, $0.alternativeText, $0.hoverText] }
        #expect(pictures == [["/1.png", "One", "Joke"], ["/2.png", "Two", nil]])
        #expect(
            whole.document.plainText.hasPrefix(words) && whole.document.plainText.hasSuffix(InventedPage.sentences(6)))
    }

    @Test func aTeaserIsDroppedOnlyIfThePageRepeatsIt() {
        let opening = InventedPage.sentences(1)
        #expect(text(opening + " Read more").completed(by: Self.page).document.plainText == InventedPage.text(1...6))
        let rewritten = text(opening + String(repeating: " Withdrawn.", count: 40)).completed(by: Self.page)
        #expect(rewritten.document.plainText.contains("Withdrawn."))
    }
}
