import Foundation
import Search

@testable import Feeds

/// Takes a page through everything that reads HTML: feed discovery, stripping, summarising, indexing, extraction and
/// typesetting.
@MainActor
func checkPage(_ data: Data) {
    for feed in PageLinks(data: data, contentType: nil, address: origin).feeds { requireOnTheWeb(feed) }

    let html = String(decoding: data, as: UTF8.self)
    requireHarmless(html.strippingHTML)
    requireHarmless(FoldedText(html: html).text)
    for text in [FeedText.html(html), .plain(html)] {
        requireHarmless(text.summary)
        show(text.summary)
    }
    typeset(html, title: nil)

    guard let article = try? Extractor.article(in: data, contentType: nil, address: origin) else { return }
    show(article.title)
    typeset(article.html, title: article.title)
}
