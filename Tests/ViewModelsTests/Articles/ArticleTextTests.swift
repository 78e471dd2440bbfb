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
        ("<p>The council met.</p>", .content, .uncertain),
        ("<p>Mends a crash.</p><p>Changes: v1.0...v1.1</p>", .content, .uncertain),
        ("<img src=/p.jpg><p>The council met.</p><p>Photo: Ann Roy</p>", .content, .uncertain),
        (
            "<p>Article URL: https://b.example/</p><p>Comments URL: https://c.example/</p><p>Points: 3", .summary,
            .uncertain
        ),
        ("<h1>Plan</h1><p>By Ann Roy<p>3 March<p>The council met.", .summary, .uncertain),
        (
            "<table><tr><td><img src=/t.jpg alt=Plan><td>submitted by <a href=/l>[link]</a></table>", .content,
            .uncertain
        ),
        ("<img src=/t.jpg>The council met.", .summary, .uncertain),
        ("<img src=/t.jpg width=140>", .summary, .uncertain),
        ("<img src=/t-150x150.jpg>", .summary, .uncertain),
        ("Went sailing. Well… that was fun.", .summary, .uncertain),
        ("The council met and… <a href=/1>Go on</a>", .summary, .cut),
        ("How to tie a bowline.", .video, .whole),
        ("<pre>make install</pre>", .content, .whole),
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

    @Test(arguments: [(600, Completeness.whole), (nil, .uncertain)] as [(Int?, Completeness)])
    func anEpisodesNotesAreWholeIfItHasALength(seconds: Int?, completeness: Completeness) {
        let audio = Enclosure(link: "https://a.example/e", type: "audio/mpeg", seconds: seconds)
        #expect(text("Notes.") { $0.enclosures = [audio] }.completeness == completeness)
    }

    @Test(arguments: [
        ("v1.2", "/1", true), ("Tide 2.0.1-rc1", "/1", true), ("Spring", "/ann/tide/releases/tag/spring", true),
        ("Inflation hits 3.5", "/1", false), ("News 3.11.2026", "/releases/2026/1", false),
    ])
    func releaseNotesAreWhole(title: String, path: String, isWhole: Bool) {
        let notes = text("Mends a crash.") { ($0.title, $0.link) = (title, WebAddress("https://a.example" + path)) }
        #expect(notes.completeness == (isWhole ? .whole : .uncertain))
    }

    @Test func aRepeatedHeadlineStaysAHeadlineAndIsShownOnce() {
        let teaser = text("<img src=/t.jpg>Item") { ($0.summary, $0.bodySource) = ("Item", .summary) }
        #expect(teaser.completeness == .uncertain && !teaser.article.isUntitled && teaser.document.plainText.isEmpty)
    }

    @Test(arguments: ["/#/full-size-image.jpg", "/get.jpg?id=#", "/get.jpg?s=#"])
    func picturesOfOneNameAreAllShown(pattern: String) {
        let links = ["81", "82"].map { "https://a.example" + pattern.replacing("#", with: $0) }
        let gallery = text("<img src='\(links[0])'>") {
            $0.picture = WebAddress(links[0])
            $0.enclosures = links.map { Enclosure(link: $0) }
        }
        #expect(gallery.pictures.map(\.text) == links)
    }

    @Test(arguments: [(2, BodySource.page), (6, .content)])
    func aTextWhoseOpeningChangedIsShownOnce(count: Int, source: BodySource) {
        let earlier = text("<p>Draft.</p>" + InventedPage.paragraphs(1...count)) { $0.bodySource = source }
        let page = ExtractedPage(title: nil, html: InventedPage.paragraphs(1...8))
        #expect(earlier.completed(by: page).document.plainText == InventedPage.text(1...8))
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
