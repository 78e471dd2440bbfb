import Feeds
import Foundation
import TestSupport
import Testing

/// What is kept in and around the text of an article, once the element that holds it has been found.
struct ArticleContentTests {
    private static let heading: String = "<h1>\(InventedPage.headline)</h1>"
    private static let body: String = InventedPage.paragraphs(1...8)
    private static let text: String = InventedPage.text(1...8)
    private static let otherHeadline: String = "<a href=/ferry>The ferry changes its times for the winter</a>"

    private static let clutteredTexts: [String] = [
        "<div>3 March 2026, 08:15</div>\(body)",
        "\(InventedPage.paragraphs(1...4))<p><b>\(otherHeadline)</b></p>\(InventedPage.paragraphs(5...8))",
        "\(InventedPage.paragraphs(1...4))<p>Lire aussi : \(otherHeadline)</p>\(InventedPage.paragraphs(5...8))",
        "\(InventedPage.paragraphs(1...4))<div><h2>Elsewhere</h2><div class=teasers>\(otherHeadline)</div></div>\(InventedPage.paragraphs(5...8))",
        "\(body)<p>Like what you read? <a href=https://letters.test/>Get our newsletter</a> every week.</p><p>***</p>",
        "\(body)<p><em>Ann Pereira writes about <a href=/ports>ports</a> for the Harbour Times.</em></p>",
        "\(body)<div class=author-card><p>\(InventedPage.sentences(20))</p></div><div><span>Back to the list</span></div>",
        "\(InventedPage.paragraphs(1...2))<div><p>\(InventedPage.sentences(2))</p></div>\(InventedPage.paragraphs(3...8))",
        "<figure><div class=player></div><figcaption>The crane at work.</figcaption></figure>\(body)",
    ]

    @Test(arguments: clutteredTexts)
    func leavesOutWhatTheSiteAdded(text: String) throws {
        #expect(try plainText("\(Self.heading)<div class=text>\(text)</div>") == Self.text)
    }

    private static let endings: [(html: String, text: String)] = [
        ("<p>The mayor will explain it in her newsletter.</p>", "The mayor will explain it in her newsletter."),
        ("<div class=box>Correction: the crane is older.</div>", "Correction: the crane is older."),
        ("<p><a href=/plan.pdf>The whole plan, as it was approved</a></p>", "The whole plan, as it was approved"),
        ("<h2>Related work</h2><p>There is none</p>", "Related work\n\nThere is none"),
        ("<div class=social-embed><blockquote><p>It passed!</p></blockquote></div>", "It passed!"),
        (
            "<p>The vote is on <span class=date>3 May</span>, if the tide allows it.</p>",
            "The vote is on 3 May, if the tide allows it."
        ),
    ]

    @Test(arguments: endings)
    func keepsTheAuthorsEnding(html: String, text: String) throws {
        #expect(try plainText("\(Self.heading)<div>\(Self.body)\(html)</div>") == Self.text + "\n\n" + text)
    }

    @Test func keepsTheStandfirstAndTheIngredients() throws {
        let header = "<header>\(Self.heading)<p>By the harbour desk</p>\(InventedPage.paragraphs(0...0))</header>"
        let page = "\(header)<ul class=ingredients><li>2 eggs</ul><div>\(Self.body)</div>"
        #expect(try plainText(page) == InventedPage.sentences(0) + "\n\n2 eggs\n\n" + Self.text)
    }

    @Test func leavesOutOtherArticles() throws {
        let teaser = "<article><h2>\(Self.otherHeadline)</h2>\(InventedPage.paragraphs(11...20))</article>"
        #expect(try plainText("<article>\(Self.heading)\(Self.body)</article>\(teaser)\(teaser)") == Self.text)
    }

    @Test func joinsACaptionToItsPicture() throws {
        let picture = "<div><img src=/crane.jpg><p class=photo-caption>The old crane</p></div>"
        let document = Document(html: try extract("<div>\(picture)\(Self.body)</div>").html, base: nil)
        #expect(document.blocks.first?.picture?.caption.text == "The old crane")
    }

    private static let note: String = "About nine thousand pounds in all."
    private static let marked: String = "\(body)<p>It cost a great deal of money.<sup><a href=#n1>1</a></sup></p>"
    private static let pagesWithNotes: [String] = [
        "<article><div class=text>\(marked)</div><div><hr><ol><li id=n1><p>\(note)</ol></div></article>",
        "<article>\(marked)<aside role=doc-endnotes><ol><li id=n1>\(note)</ol></aside></article>",
        "<article>\(marked)<div class=small><p id=n1><i>\(note) <a href=#mark>↩</a></i></p></div></article>",
        "<article>\(marked)</article><footer><p><a name=n1></a>\(note)</p><p>All rights reserved.</p></footer>",
        "<article>\(marked)<footer class=footnotes>\(note)</footer></article>",
    ]

    @Test(arguments: pagesWithNotes)
    func endsWithTheFootnotes(page: String) throws {
        let paragraphs = try plainText(page).components(separatedBy: "\n\n")
        #expect(paragraphs.count == 10)
        #expect(paragraphs.last == Self.note)
    }

    @Test func doesNotTakeCommentsForAFootnote() throws {
        let page = "<article>\(Self.marked)</article><div id=n1 class=comments><p>\(Self.note)</p></div>"
        #expect(try !plainText(page).contains(Self.note))
    }

    private static let media: [(given: String, kept: String)] = [
        (
            "<iframe data-src=/play title=Launch onload=go()></iframe>",
            #"<iframe src="https://harbour.example/play" title="Launch">"#
        ),
        ("<video><source src=a.mp4></video>", #"<video><source src="https://harbour.example/news/a.mp4"></video>"#),
        (
            "<math display=block><mi>x</mi><annotation>x</annotation></math>",
            #"<math display="block"><mi>x</mi><annotation>x</annotation></math>"#
        ),
        ("<script type=math/tex>a & b</script>", #"<script type="math/tex">a & b</script>"#),
        ("<p><ruby>港<rt>みなと</rt></ruby></p>", "<ruby>港<rt>みなと</rt></ruby>"),
        ("<img src=/comic.png title='It floats'>", #"title="It floats""#),
    ]

    @Test(arguments: media)
    func keepsMediaAndNotation(given: String, kept: String) throws {
        let html = try extract("<div>\(Self.body)\(given)\(InventedPage.paragraphs(9...9))</div>").html
        #expect(html.contains(kept))
    }

    private func plainText(_ body: String) throws -> String {
        Document(html: try extract(body).html, base: nil).plainText
    }

    private func extract(_ body: String) throws -> ExtractedPage {
        let address = WebAddress("https://harbour.example/news/plan")
        return try Extractor.article(in: Data(InventedPage.page(body).utf8), address: address)
    }
}
