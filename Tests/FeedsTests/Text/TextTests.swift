import Testing

@testable import Feeds

struct TextTests {
    @Test(arguments: [
        ("<p>One</p><p>t<b>w</b>o<br/>three</p>", "One two three"),
        ("&amp;lt;b&amp;gt; &lt;i&gt;", "&lt;b&gt; <i>"),
        ("caf&eacute;&nbsp;&yuml; &#8212; &#x1F600; it&#146;s", "café ÿ — 😀 it’s"),
        ("R&D; a < b & c &#xD800;", "R&D; a < b & c \u{FFFD}"),
        ("<a title='a > b'>link</a><!-- <p> -->s", "links"),
        ("a<SCRIPT>if (1 <b) {}</Script> b<style>p {}</style>", "a b"),
        ("cut <a href=\"https://exa", "cut"),
        (" \r\n a\u{1B}&#27;\t b ", "a b"),
    ])
    func stripsHTML(html: String, expected: String) {
        #expect(html.strippingHTML == expected)
    }

    @Test func escapedTextReadsBackTheSame() {
        let text = "<b>\u{338} \"a\" &amp; 'b'"
        #expect(text.escapingHTML == "&lt;b&gt;\u{338} &quot;a&quot; &amp;amp; &#39;b&#39;")
        #expect(text.escapingHTML.strippingHTML == text)
    }
}
