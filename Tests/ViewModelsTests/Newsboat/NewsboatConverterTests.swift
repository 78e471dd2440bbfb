import Feeds
import Library
import Testing

@testable import ViewModels

struct NewsboatConverterTests {
    private let translator: FilterTranslator = FilterTranslator(
        feedNames: ["https://quay.example/rss": "Quay News", "https://new.example/rss": nil],
        flags: NewsboatFlags(inUse: ["a", "A"]))

    @Test(arguments: [
        (#"unread = "yes""#, "is:unread"), (#"unread!="yes""#, "-is:unread"),
        (#"tags # "sea news" and age < 3"#, #"folder:"sea news" since:3d"#),
        (#"age between 1:7"#, "since:8d before:1d"), (#"flags # "A""#, #"tag:"aa""#),
        (#"title =~ "[Ff]err(y|ies)""#, "title:ferry OR title:ferries"),
        (#"title !~ "ferry|night boat""#, #"-(title:ferry OR title:"night boat")"#),
        (#"title =~ "\bAI\b""#, #"title:"ai""#), (#"content =~ "OR""#, "or"),
        (#"unread = "no" and author = "Ann" or feedtitle =~ "quay""#, #"is:read (author:"ann" OR source:quay)"#),
        (#"( unread = "no" and age > 1 ) or flags != """#, "is:read before:2d OR -(-is:saved)"),
        (#"rssurl =~ "quay\.example""#, #"source:"quay news""#), (#"enclosure_type =~ "audio/""#, "has:audio"),
    ])
    func aFilterBecomesAQuery(filter: String, query: String) throws {
        let translation = try translator.translate(NewsboatFilter(filter))
        #expect(translation.text == query && !translation.isLoose)
    }

    @Test(arguments: [
        #"link =~ "shorts""#, "unread_count > 0", #"title =~ "a+b""#, #"title =~ ".*""#, #"title =~ "C\+\+""#,
        #"title =~ "a|""#, #"rssurl =~ "example""#, #"(title = "a""#, #"title = "a"#, "", "age < -1",
        String(repeating: "(", count: 5_000), "title =~ \"^ \u{301}nsored\"", "title = \"tide \u{600} \"",
    ])
    func aFilterThatCannotBeSaidIsRefused(filter: String) {
        #expect(throws: Untranslatable.self) { try translator.translate(NewsboatFilter(filter)) }
    }

    @Test(arguments: [
        (#"browser "firefox --new-tab '%u' >/dev/null 2>&1 &""#, ["browser = firefox --new-tab %s"]),
        (#"player "mpv --no-video""#, ["player = mpv --no-video %s"]), ("reload-time 45", ["feed_interval = 45"]),
        (#"browser "$BROWSER""#, [#"browser = sh -c '$BROWSER "$1"' _ %s"#]),
        (
            #"ignore-article "https://quay.example/rss" "title =~ \"ad|promo\"""#,
            ["[rule newsboat-ignore]", #"when = source:"quay news" (title:ad OR title:promo)"#, "do = hide"]
        ),
        (
            #"highlight-article "author =~ \"Ann\"" red default # Mine"#,
            ["[rule newsboat-highlight]", "when = author:ann", "do = highlight"]
        ),
        (
            #"macro v set browser "mpv %u &"; open-in-browser ; set browser "w3m" -- "Play""#,
            ["[command mpv]", "key = Alt-v", "run = mpv {link}", "terminal = no"]
        ),
        (
            #"macro ^Y set browser "echo %u >> ~/later ; sync";open-in-browser"#,
            ["[command echo]", "key = F2", #"run = sh -c 'echo "$1" >> ~/later ''; sync' _ {link}"#, "terminal = yes"]
        ),
        (
            "bind W article \\\n  pipe-to \"wc -w\"",
            ["[command wc]", "key = Alt-Shift-W", "run = wc -w", "input = text", "terminal = yes"]
        ),
    ])
    func aSettingBecomesLinesToPaste(line: String, expected: [String]) {
        let converter = convert(config: line)
        #expect(converter.settings.lines() == [""] + expected && converter.skipped.isEmpty)
    }

    @Test(arguments: [
        "proxy-auth ann:secret", "ttrss-password=secret", "browser `pass secret`", "macro k open; reload; quit",
        #"macro t set browser "tmux new-window 'mpv %u secret'"; open-in-browser"#, "ignore-article secret",
    ])
    func whatCannotBeCarriedIsNamedWithoutItsValue(line: String) {
        let converter = convert(config: "# Mine\r\n" + line)
        #expect(converter.settings.lines().isEmpty && converter.skipped.map(\.line) == [2])
        #expect(!"\(converter.skipped)".contains("secret"))
    }

    @Test(arguments: [
        "get -u ann:secret", "get --password secret", "PASSWORD=secret get", "get http://a:secret@b.example",
    ])
    func aCommandIsPrintedWithoutItsPassword(command: String) {
        let converter = convert(config: "macro g pipe-to \"\(command)\"")
        #expect(converter.settings.lines().contains("[command get]") && converter.skipped.count == 1)
        #expect(!converter.settings.lines().joined().contains("secret"))
    }

    @Test(arguments: [
        ("Quay Sport", #"source:"quay" -source:"quay sport""#, false), ("QUAY", #"source:"quay""#, true),
        ("Quayside", #"source:"quay""#, false),
    ])
    func aFeedIsToldFromItsNamesakes(other: String, query: String, isLoose: Bool) throws {
        let translator = FilterTranslator(feedNames: ["a": "Quay", "b": other], flags: NewsboatFlags(inUse: []))
        let translation = try translator.translate(NewsboatFilter(#"rssurl = "a""#))
        #expect(translation.text == query && translation.isLoose == isLoose)
    }

    @Test func aRuleThatFindsMoreThanItDidIsNamedToo() {
        let converter = convert(config: #"ignore-article "*" "title =~ \"^Ad: \"""#)
        #expect(converter.settings.lines().contains(#"when = title:"ad:""#) && converter.skipped.count == 1)
    }

    @Test func programsAreOnlyPrintedAndWatchesStayLocal() {
        let urls = #"""
            "exec:~/bin/tides --atom" sea
            "filter:sed s/a/b/:https://ann:secret@quay.example/rss" "~The Quay"
            "query:Boats:content =~ \"boat\""
            """#
        var converter = NewsboatConverter(translator: translator)
        for line in NewsboatLine.lines(of: urls) {
            converter.addSource(line, in: "urls", otherwise: "")
        }
        let filter = #"run = sh -c 'curl -fsSL "$1" | sed s/a/b/' _ 'https://quay.example/rss'"#
        #expect(
            converter.settings.lines() == [
                "", "[feed tides]", "run = ~/bin/tides --atom", "", "[feed the-quay]", filter,
            ])
        #expect(converter.skipped.map(\.line) == [2] && !"\(converter.skipped)".contains("secret"))
        #expect(converter.watches.map(\.text) == ["boat"] && converter.watches.map(\.webSearch) == [nil])
        #expect(converter.watches.map(\.name) == ["Boats"])
        #expect(converter.settings.lines(omitting: ["feed tides"]) == ["", "[feed the-quay]", filter])
    }

    private func convert(config: String) -> NewsboatConverter {
        var converter = NewsboatConverter(translator: translator)
        for line in NewsboatLine.lines(of: config, joinsContinued: true) {
            converter.addSetting(line, in: "config")
        }
        return converter
    }
}
