import Feeds
import Foundation
import Testing

struct ExtractorTests {
    private let page: ExtractedPage

    init() throws {
        let prose = String(repeating: "The council voted on the harbour plan after a long night. ", count: 8)
        let html = """
            <html><head><title>Crane is saved</title></head><body><nav>Sections</nav>
            <article><h1>Crane is saved</h1><p>\(prose)<a href="/plan">The plan</a> is public.</p></article>
            </body></html>
            """
        page = try Extractor.article(
            in: Data(html.utf8), contentType: "text/html", address: WebAddress("https://quay.example/crane"))
    }

    @Test func anArticleIsFound() {
        #expect(page.title == "Crane is saved")
        #expect(page.html.contains("https://quay.example/plan") && !page.html.contains("Sections"))
    }

    @Test func aPageCanBeCodedAndChanged() throws {
        var copy = try JSONDecoder().decode(ExtractedPage.self, from: JSONEncoder().encode(page))
        #expect(copy == page)
        (copy.title, copy.html) = (nil, "<p>Gone.</p>")
        #expect(isDistinctValue(copy, from: page))
    }

    @Test func whatHasNoArticleIsRefusedWithATypedError() throws {
        let empty = try #require(refusal(of: ""))
        let document = try #require(refusal(of: "%PDF-1.7"))
        #expect(empty.message == "The page is empty.")
        #expect(isDistinctValue(empty, from: document))
    }

    private func refusal(of text: String) -> ExtractionError? {
        do {
            _ = try Extractor.article(in: Data(text.utf8))
            return nil
        } catch {
            return error
        }
    }
}
