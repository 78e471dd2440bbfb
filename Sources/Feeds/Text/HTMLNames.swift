/// The names of HTML's elements, which tell markup from text such as `Vec<T>`.
enum HTMLNames {
    /// The elements that part the words on either side of them.
    static let breaking: Set<String> = [
        "article", "aside", "blockquote", "br", "dd", "div", "dl", "dt", "figcaption", "figure", "footer", "h1", "h2",
        "h3", "h4", "h5", "h6", "header", "hr", "img", "li", "ol", "p", "pre", "section", "table", "td", "th", "tr",
        "ul",
    ]

    /// The elements that have no end tag.
    static let void: Set<String> = [
        "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr",
    ]

    /// A feed has elements of its own under some of those names, and they hold text.
    static let voidInFeeds: Set<String> = void.subtracting(["base", "link", "source", "track"])

    static let all: Set<String> = breaking.union(voidInFeeds).union([
        "a", "abbr", "acronym", "audio", "b", "big", "body", "caption", "center", "cite", "code", "del", "em", "font",
        "form", "head", "html", "i", "iframe", "ins", "kbd", "mark", "nobr", "picture", "q", "s", "samp", "script",
        "small", "span", "strike", "strong", "style", "sub", "sup", "tbody", "tfoot", "thead", "time", "tt", "u",
        "var", "video", "ruby", "rb", "rp", "rt", "rtc",
    ])

    /// The elements that are rare in a feed's text, or whose names a feed also uses for elements of its own.
    static let rare: Set<String> = [
        "address", "base", "bdi", "bdo", "button", "canvas", "data", "details", "dfn", "dir", "fieldset", "hgroup",
        "label", "legend", "link", "main", "map", "marquee", "math", "menu", "nav", "noscript", "object", "option",
        "select", "source", "summary", "svg", "template", "textarea", "title", "track", "xmp",
    ]
}
