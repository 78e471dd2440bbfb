import Foundation
import TestSupport
import Testing

@testable import Feeds

struct WebAddressTests {
    @Test(arguments: [
        "", "example.org", "//example.org", "file:///etc/hostname", "javascript:alert(1)", "ftp://example.org",
        "http://", "http:///path", "http:example.org", "https://exa mple.org", "https://example.org/a\nb",
        "https://example.org/\u{1B}[2J", "https://example.org/\u{9B}", "https://example.org:99999",
        "https://example.org:+80", "https://a.example\\@b.example", "https://a@b@c.example", "http://[::1",
        "https://example.org/" + String(repeating: "a", count: 16_384),
    ])
    func refuses(text: String) {
        #expect(WebAddress(text) == nil)
    }

    @Test func keepsItsSpellingAndKnowsItsParts() throws {
        let address = try web(" HTTPS://me@Example.ORG:8443/Café menu?q=a+b%2Bc&q=2&flag&bad=%zz%#top\r\n")
        #expect(address.text == "HTTPS://me@Example.ORG:8443/Café menu?q=a+b%2Bc&q=2&flag&bad=%zz%#top")
        #expect([address.host, address.path] == ["example.org", "/Café menu"])
        #expect(address.query == ["q": "a b+c", "flag": "", "bad": "%zz%"])
        #expect(address.encoded == "HTTPS://example.org:8443/Caf%C3%A9%20menu?q=a+b%2Bc&q=2&flag&bad=%zz%")
        #expect(try JSONDecoder().decode(WebAddress.self, from: JSONEncoder().encode(address)) == address)
    }

    @Test func anAddressThatIsBuiltRoundAHugeIDIsReadBack() {
        let address = WebAddress(host: "example.org", path: "/title/" + String(repeating: "🎬", count: 40_000))
        #expect(WebAddress(address.text) == address)
    }

    @Test func builtPartsStayText() throws {
        let typed = "c++ & 100% = #1?/é\n"
        let address = WebAddress(host: "example.org", path: "a b/?#", query: ["q": typed, "absent": nil, "n": "1"])
        #expect(
            address.text == "https://example.org/a%20b/%3F%23?q=c%2B%2B%20%26%20100%25%20%3D%20%231%3F%2F%C3%A9%0A&n=1")
        #expect(address.query["q"] == typed)
        #expect(WebAddress(address.text) == address)
    }

    @Test(
        arguments: [
            ("d", "http://h/a/b/d"), ("./d/", "http://h/a/b/d/"), ("/d", "http://h/d"), ("//g", "http://g"),
            ("?y", "http://h/a/b/c?y"), ("#s", "http://h/a/b/c?q#s"), ("", "http://h/a/b/c?q"), (".", "http://h/a/b/"),
            ("..", "http://h/a/"), ("../../../../d", "http://h/d"), ("d?x/../y", "http://h/a/b/d?x/../y"),
            (" https://g/x/../y ", "https://g/y"), ("d//e", "http://h/a/b/d//e"), ("mailto:a@h", nil),
            ("file:///x", nil),
        ] as [(String, String?)])
    func resolves(reference: String, expected: String?) throws {
        #expect(try web("http://h/a/b/c?q").resolving(reference)?.text == expected)
    }

    @Test(arguments: [
        ("http://Example.org", "example.org/"),
        ("https://me@example.org:443/A?utm_source=x&id=7&FBCLID=1#top", "example.org/A?id=7"),
        ("https://example.org:8443/a?utm_medium=rss", "example.org:8443/a"),
        ("https://example.org/é%7e%2f", "example.org/%C3%A9~%2F"),
        ("https://example.org/%c3%a9~%2F", "example.org/%C3%A9~%2F"),
    ])
    func identity(text: String, expected: String) throws {
        #expect(try web(text).identity == expected)
    }
}
