import Feeds
import Foundation
import Search
import TUI

/// Takes a page through everything that reads HTML: feed discovery, stripping, indexing, extraction and typesetting.
@MainActor
func checkPage(_ data: Data) {
    for feed in PageLinks(data: data, contentType: nil, address: origin).feeds { requireOnTheWeb(feed) }

    let html = String(decoding: data, as: UTF8.self)
    requireHarmless(html.strippingHTML)
    requireHarmless(FoldedText(html: html).text)
    typeset(html, title: nil)

    guard let article = try? Extractor.article(in: data, contentType: nil, address: origin) else { return }
    typeset(article.html, title: article.title)
}

@MainActor
private func typeset(_ html: String, title: String?) {
    let document = Document(html: html, base: origin)
    for link in document.links { requireOnTheWeb(link.address.webAddress) }
    requireHarmless(document.printed(title: title))
}
