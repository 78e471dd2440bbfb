import Feeds
import Testing

struct DocumentTests {
    private let base: WebAddress? = WebAddress("https://harbour.example/news/plan.html")

    private static let texts: [(html: String, text: String)] = [
        ("", ""),
        ("<div>One</div><div>Two <b>bold</b>ly</div>Three", "One\n\nTwo boldly\n\nThree"),
        ("<section>One</section><article>Two</article><main>Three</main>", "One\n\nTwo\n\nThree"),
        ("<p>  Spaces\n\n  <i> collapse </i> </p><p>&nbsp;</p>", "Spaces collapse"),
        ("<b>Two</b> <i>words</i>", "Two words"),
        ("One<br>Two<br> <br>Three", "One\nTwo\n\nThree"),
        (
            "First.\r\n\r\nA wrapped\r\nsentence.\r\n \r\nBring:\n- rope\n- tea",
            "First.\n\nA wrapped sentence.\n\nBring:\n- rope\n- tea"
        ),
        ("\u{FEFF}One <b>bold</b>\n\n<i>Two</i>", "One bold\n\nTwo"),
        ("<P>Upper</P><DIV>case</DIV>", "Upper\n\ncase"),
        ("<p>Cut <a href=\"https://harbour.exa", "Cut"),
        ("<p>Cut <stro", "Cut"),
        ("<p>Cut <", "Cut"),
        ("<p>Cut</", "Cut"),
        ("<p>Cut <!-- a comm", "Cut"),
        ("a < b && c > d, AT&T, x <3", "a < b && c > d, AT&T, x <3"),
        (
            "&amp;lt; &eacute; &Lstrok;&oacute;d&zacute;&excl; It&#146;s &#x1F600; &bogus;",
            "&lt; é Łódź! It’s 😀 &bogus;"
        ),
        ("<meta charset=\"koi8-r\"><p>Zürich 東京</p>", "Zürich 東京"),
        ("a\u{1B}[31m\0b&#27;c\u{9B}d\u{202E}e", "a[31mbcde"),
        (
            "<script>if (a<b) write('</p>x')</script><style>p {}</style>Seen<p hidden>No<p style='DISPLAY: none'>No",
            "Seen"
        ),
        ("<p>long<wbr>word</p><video><source src=a.mp4>No video</video><p>After", "longword\n\nVideo: a.mp4\n\nAfter"),
        ("<object data=https://v.example/c.svg><p>Sales rose.</p></object>", "Embedded: v.example\n\nSales rose."),
        ("<p>Inside</p></body></html><p>Outside</p>", "Inside\n\nOutside"),
        ("10<sup>6</sup> and <q>so</q> on", "10^6 and “so” on"),
        ("<pre>\n\tif a &lt; b {\n\n<span>\t\tgo()</span>  \n</pre>", "    if a < b {\n\n        go()"),
        ("<table><tr><td><h2>Menu</h2><td><p>One<p>Two<tr><td>Foot<td></table>", "Menu\n\nOne\n\nTwo\n\nFoot"),
        (
            "<table><tr><td rowspan=2>a<td>b<td>c<tr><td>d<td>e<tr><td colspan=2>f<td>g</table>",
            "a\tb\tc\n\td\te\nf\t\tg"
        ),
        ("Nice <img class=emoji alt=🙂 src=/smile.png> day", "Nice 🙂 day"),
        ("<h2>Tides <a href=#tides>¶</a></h2>High.<sup><a href=#note>[2]</a></sup>", "Tides\n\nHigh.^2"),
        ("<p>&gt;50% agree", ">50% agree"),
        ("Storm</br>Ferries<br></br>Trains</BR >Buses", "Storm\nFerries\nTrains\nBuses"),
        ("One</p>Two", "One\n\nTwo"),
        ("Opening hours\nMonday to Friday", "Opening hours\nMonday to Friday"),
        (
            "<div style='white-space: pre-line'>a\n<b>b\nc</b>\n\nd<p style='white-space:normal'>e\nf</div>",
            "a\nb\nc\n\nd\n\ne f"
        ),
    ]

    @Test(arguments: texts)
    func readsText(html: String, text: String) {
        #expect(Document(html: html, base: base).plainText == text)
    }

    @Test func numbersEachWebAddressOnce() {
        let html = """
            <a href="../plan?a=1&amp;b=2&copy=3">the <b>new</b> plan</a> <a href="javascript:go()">script</a>
            <a href="mailto:a@harbour.example">mail</a> <a href="file:///notes">file</a> <a href="#note">note</a>
            <a href="/empty"></a> <a href=" //other.example/ ">other</a> <a href="/plan?a=1&b=2&copy=3">again</a>
            """
        let document = Document(html: html, base: base)
        let links = document.links.map { "\($0.number) \($0.text) \($0.address)" }
        #expect(
            links == ["1 the new plan https://harbour.example/plan?a=1&b=2&copy=3", "2 other https://other.example/"])
    }

    private static let links: [(html: String, links: [String])] = [
        (
            "Shop: https://shop.example/a. (See http://w.example/Tide_(sea)), or HTTPS://w.example/港。",
            ["https://shop.example/a", "http://w.example/Tide_(sea)", "HTTPS://w.example/港"].map { "\($0) \($0)" }
        ),
        ("https://a.example/ and https://a.example/", ["https://a.example/ https://a.example/"]),
        ("<code>https://a.example/</code> https://a.example/cut… https:// http://", []),
        ("<a href=/b>https://a.example/</a>", ["https://a.example/ https://harbour.example/b"]),
        ("<a href='magnet:?xt=1'>Get it</a>", ["Get it magnet:?xt=1"]),
        (
            "<iframe src=//v.example/e title=Launch></iframe><audio src=/a.mp3></audio><video><source src=/v.mp4></video>",
            [
                "Embedded: Launch https://v.example/e", "Audio: a.mp3 https://harbour.example/a.mp3",
                "Video: v.mp4 https://harbour.example/v.mp4",
            ]
        ),
        ("<object><param name=a><embed src=https://v.example/e></object>", ["Embedded: v.example https://v.example/e"]),
        (
            "<iframe src=/t width=1 height=1></iframe><iframe src=/t hidden></iframe><iframe src=about:blank></iframe>",
            []
        ),
    ]

    @Test(arguments: links)
    func linksToAddressesAndEmbeds(html: String, links: [String]) {
        #expect(Document(html: html, base: base).links.map { "\($0.text) \($0.address)" } == links)
    }

    @Test func keepsHoverTextThatSaysSomethingNew() {
        let html =
            "<img src=1.png alt=Knots title='A joke'><img src=2.png alt=Knots title=Knots><img src=3.png title=3>"
        #expect(Document(html: html, base: base).pictures.map(\.hoverText) == ["A joke", nil, nil])
    }

    private static let images: [(html: String, pictures: [String])] = [
        ("<img src=a.jpg alt='A crane' width=640px height=480>", ["/news/a.jpg|A crane|640x480"]),
        (
            "<figure><img src=/a.jpg alt=Alt><figcaption>The <b>crane</b></figcaption></figure>",
            ["/a.jpg|The crane|0x0"]
        ),
        (
            "<img src='data:image/gif;base64,R0' data-src=/a.jpg width=1><noscript><img src=/a.jpg></noscript>",
            ["/a.jpg||0x0"]
        ),
        ("<img srcset='/w_300,q/a.jpg 300w,/w_900,q/a.jpg 900w, /big.jpg 2000w' width=100%>", ["/w_900,q/a.jpg||0x0"]),
        ("<img src=/count.gif width=1 height=1><img src=/pixel.gif?u=1><img src=/a.jpg hidden>", []),
        ("<img src='file:///a.jpg'><img>", []),
    ]

    @Test(arguments: images)
    func findsPictures(html: String, pictures: [String]) {
        let found = Document(html: html, base: base).blocks.map { block in
            guard case .picture(let picture) = block.content else { return "not a picture" }
            let caption = picture.caption.isEmpty ? picture.alternativeText ?? "" : picture.caption.text
            return "\(picture.address.path)|\(caption)|\(picture.width ?? 0)x\(picture.height ?? 0)"
        }
        #expect(found == pictures)
    }

    @Test func countsWords() {
        #expect(Document(html: "<p>It's 9 o'clock — go.</p><p>東京大学</p>", base: nil).wordCount == 6)
    }

    @Test(arguments: [HTMLLimit.depth, .attributes, .nodes])
    func keepsWhatCameBeforeALimit(limit: HTMLLimit) {
        let excess =
            switch limit {
            case .depth: String(repeating: "<div>", count: 200_000)
            case .attributes: "<div " + (0..<200_000).map { "a\($0)" }.joined(separator: " ") + ">"
            default: String(repeating: "<wbr></wbr>", count: 500_001)
            }
        let document = Document(html: "<p>Before</p>\(excess)After", base: nil)
        #expect(document.plainText == "Before")
        #expect(document.exceededLimit == limit)
    }

    @Test func readsDeepNestingWithinTheLimit() {
        let document = Document(html: String(repeating: "<blockquote><table><tr><td>", count: 240) + "Deep", base: nil)
        #expect(document.plainText == "Deep")
    }

    /// The parser takes its input in pieces, whose ends fall at every place in this markup.
    @Test func losesNothingInALongText() {
        let html = String(repeating: "<p title='é'>é東😀 &amp; x</p><script>a</b></script><!-- c -->\n\n", count: 5000)
        let isWhole =
            Document(html: html, base: nil).plainText
            == Array(repeating: "é東😀 & x", count: 5000).joined(separator: "\n\n")
        #expect(isWhole)
    }
}
