import Feeds
import Search

@testable import TUI

/// Takes a line of text through what a list does with it: folding, matching, cutting, wrapping and drawing.
@MainActor
func show(_ text: String?, highlighting search: SearchText = SearchText("a e")) {
    guard let text else { return }
    _ = search.matches(text)
    let line = Line(text).highlighting(search)
    for width in [1, 2, 39] {
        var canvas = Canvas(size: Size(width: width, height: 4))
        canvas.draw([line.truncated(to: width)] + line.wrapped(to: width, limit: 3), in: canvas.bounds)
        requireHarmless(canvas.text)
    }
}

/// Takes HTML through what the reader does with it, at its usual width and in a narrow window.
@MainActor
func typeset(_ html: String, title: String?) {
    let document = Document(html: html, base: origin)
    for link in document.links { requireOnTheWeb(link.address.webAddress) }
    requireHarmless(document.printed(title: title))
    var prose = Prose(width: 9)
    prose.add(document, highlighting: SearchText("a e"))
}
