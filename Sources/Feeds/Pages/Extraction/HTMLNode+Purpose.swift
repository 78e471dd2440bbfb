extension HTMLNode {
    /// What an element's markup says that it is for.
    enum Purpose {
        /// The site's own parts: menus, advertisements, buttons and the like.
        case boilerplate
        /// Comments, other articles, or a slide show. These can have more prose than the article.
        case otherWriting
        /// A few words about the article, such as its date. The names of these are also ordinary words.
        case detail
    }

    private static let boilerplateElements: Set<String> = ["nav", "aside", "footer", "menu", "search", "form", "label"]
    private static let boilerplateRoles: Set<String> = [
        "alert", "alertdialog", "banner", "button", "complementary", "contentinfo", "dialog", "menu", "menubar",
        "navigation", "search", "tablist", "toolbar", "tooltip",
    ]
    private static let boilerplateWords: Set<String> = [
        // Navigation
        "nav", "navigation", "menu", "breadcrumb", "breadcrumbs", "pagination", "toolbar", "tags", "skip",
        "crumbs", "pager",
        // The frame of the page
        "masthead", "sidebar", "rail", "footer", "copyright", "modal", "overlay", "popup", "tooltip", "dropdown",
        // Advertisements and requests
        "ad", "ads", "advert", "advertisement", "advertising", "sponsored", "promo", "cta", "newsletter", "subscribe",
        "subscription", "signup", "login", "donate", "cookie", "cookies", "consent", "werbung", "publicidad",
        // Sharing
        "share", "sharing", "social", "follow", "print", "noprint",
        // About the article
        "byline", "bio", "timestamp", "meta", "edit",
    ]
    private static let otherWritingWords: Set<String> = [
        "comment", "comments", "replies", "related", "recommended", "recommendations", "trending",
        "popular", "recirculation", "gallery", "slideshow", "carousel", "teasers", "kommentar", "kommentare",
        "commentaires", "comentarios",
    ]
    private static let detailWords: Set<String> = [
        "author", "authors", "autor", "vcard", "contact", "kontakt", "credit", "credits", "date", "postmeta",
        "metadata",
        "topics", "categories", "back", "prev", "previous", "rating", "ratings", "likes", "feedback", "disclosure",
        "disclaimer", "affiliate", "privacy",
    ]
    /// The properties of schema.org that tell of an article and are no part of its text.
    private static let detailProperties: Set<String> = [
        "author", "publisher", "datepublished", "datemodified", "datecreated", "keywords", "aggregaterating",
    ]
    /// Names are also run together, as in `relatedposts`. These endings add nothing to the word before them.
    private static let endings: [String] = [
        "area", "articles", "bar", "box", "buttons", "content", "form", "links", "list", "posts", "section", "stories",
        "tools",
    ]
    /// A class that begins with one of these tells a state, a subject or a behaviour, as in `has-sidebar`,
    /// `tag-social-media` and `js-open-gallery`.
    private static let qualifiers: Set<String> = ["has", "with", "no", "not", "is", "tag", "category", "topic", "js"]
    private static let offScreenClasses: Set<String> = [
        "hidden", "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "offscreen", "off-screen",
        "mathjax_preview",
    ]

    var purpose: Purpose? {
        let words = namingWords.flatMap { word in
            [word] + Self.endings.filter(word.hasSuffix).map { String(word.dropLast($0.count)) }
        }
        if words.contains(where: Self.otherWritingWords.contains) { return .otherWriting }
        let isBoilerplate =
            Self.boilerplateElements.contains(name) || Self.boilerplateRoles.contains(self["role"] ?? "")
            || (self["aria-hidden"] == "true" && name != "img") || words.contains(where: Self.boilerplateWords.contains)
            || tokens(of: "class").contains(where: Self.offScreenClasses.contains)
        if isBoilerplate { return .boilerplate }
        let isDetail =
            words.contains(where: Self.detailWords.contains)
            || tokens(of: "itemprop").contains(where: Self.detailProperties.contains)
        // A section with no class is named after its subject.
        let isChapter = name == "section" && self["class"] == nil
        return isDetail && !isChapter ? .detail : nil
    }

    /// Whether the markup says outright that this is the article's text.
    var isDeclaredBody: Bool {
        self["itemprop"] != nil && tokens(of: "itemprop").contains("articlebody")
    }

    /// The words in the element's classes and identifier, whether joined by punctuation or in camel case.
    var namingWords: [String] {
        var names = attributes["class", default: ""]
        // The identifier of a heading or a section is often made from its title.
        if let id = self["id"], headingLevel == nil, name != "span", name != "a" { names += " " + id }
        let wordsByName = names.utf8.split { $0 <= 0x20 }.map(Self.words)
        return wordsByName.filter { !Self.qualifiers.contains($0.first ?? "") && $0.count <= 6 }.flatMap { $0 }
    }

    private static func words(in name: Substring.UTF8View) -> [String] {
        var spaced: [UInt8] = []
        var followsLowerCase = false
        for byte in name {
            let isLowerCase = byte & 0x20 != 0
            if followsLowerCase, !isLowerCase { spaced.append(0x20) }
            spaced.append(byte.isAlphanumeric ? byte | 0x20 : 0x20)
            followsLowerCase = isLowerCase
        }
        return spaced.split(separator: 0x20).map { String(decoding: $0, as: UTF8.self) }
    }
}
