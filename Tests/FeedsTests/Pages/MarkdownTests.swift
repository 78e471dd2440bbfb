import Feeds
import Testing

struct MarkdownTests {
    private static let blocks: [(html: String, markdown: String)] = [
        ("<h1>One</h1><h3>Three<br>lines</h3><p>Text<br>more<hr>", "## One\n\n### Three lines\n\nText  \nmore\n\n***"),
        ("<ul><li>a<ol><li>b<li>c</ol><li>d</ul>", "- a\n  1. b\n  2. c\n- d"),
        ("<ul><li>a<ol start=9><li>b<li>c</ol></ul>", "- a\n\n  9. b\n  10. c"),
        ("<ol><li><p>a<p>b<li><pre>x\n\ny</pre></ol>", "1. a\n\n   b\n\n2. ```\n   x\n\n   y\n   ```"),
        ("<blockquote><p>a<blockquote>b</blockquote><p>c</blockquote><p>d", "> a\n>\n> > b\n>\n> c\n\nd"),
        ("<dl><dt>Tide<dd>Water</dl>", "**Tide**\n\nWater"),
        ("<pre>```\n*a*</pre>", "````\n```\n*a*\n````"),
        (
            "<table><tr><th>A<th>B<tr><td>a|b<td><code>c|d</code><br>e</table>",
            "| A | B |\n| --- | --- |\n| a\\|b | c\\|d e |"
        ),
        ("<table><tr><td>a<td>1<tr><td>b<td>2</table>", "|  |  |\n| --- | --- |\n| a | 1 |\n| b | 2 |"),
        (
            #"<figure><img src="/a (1).png" alt="A [b]" title='Say "c"'><figcaption>Crane</figcaption></figure>"#,
            #"![A \[b\]](https://quay.example/a%20%281%29.png "Say \"c\"")"# + "\n\n*Crane*"
        ),
    ]

    private static let runs: [(html: String, markdown: String)] = [
        ("<b>a</b> <i>b</i> <s>c</s> <u>d</u> <b><i>e</i></b>", "**a** *b* ~~c~~ d ***e***"),
        ("<b>a <code>*b*</code></b> <code>`c</code>", "**a `*b*`** `` `c ``"),
        ("<a href=/a>the <b>plan</b></a>", "[the **plan**](https://quay.example/a)"),
        ("See https://quay.example/a_b_ now", "See <https://quay.example/a_b_> now"),
        ("Look!<a href=/a>here</a>", #"Look\![here](https://quay.example/a)"#),
        ("<a href='javascript:x()'>here</a>", "here"),
        ("<b>Note:</b>this and <b>a</b><i>b</i>", "Note:this and **a**b"),
    ]

    private static let texts: [(plain: String, markdown: String)] = [
        ("*a* _b_ `c` ~d~ \\", #"\*a\* \_b\_ \`c\` \~d\~ \\"#),
        ("![a](b) <script>", #"!\[a\](b) \<script>"#),
        ("snake_case, R&D or &amp; &#27;", #"snake_case, R&D or \&amp; \&#27;"#),
        ("# a\n> b\n- c\n===\n12. d\n3.5 m", "\\# a  \n\\> b  \n\\- c  \n\\===  \n12\\. d  \n3.5 m"),
        ("*\u{301}a*\u{301}", "\\*\u{301}a\\*\u{301}"),
        ("    a\u{1B}[2J\u{9B}\u{202E}\r", #"a\[2J"#),
    ]

    @Test(arguments: blocks + runs)
    func writes(html: String, markdown: String) {
        #expect(Document(html: html, base: WebAddress("https://quay.example/")).markdown == markdown)
    }

    @Test(arguments: texts)
    func textStaysText(plain: String, markdown: String) {
        #expect(Markdown.paragraph(plain) == markdown)
    }

    @Test func aTitleStaysOneHeading() {
        #expect(Markdown.title("Two\n# lines #") == "# Two # lines \\#")
    }
}
