/// Where an article seems to go on. Blogs also mark their next post with `rel="next"`, so that alone proves nothing.
struct NextPage: Codable, Sendable {
    private static let pageWords: Set<Substring> = [
        "page", "pages", "paged", "pg", "seite", "pagina", "página", "strona", "sida",
    ]
    private static let nextWords: Set<Substring> = [
        "next", "continue", "continued", "weiter", "nächste", "suivant", "suivante", "siguiente", "próxima",
        "successiva", "volgende", "następna", "nästa",
    ]
    private static let joiningWords: Set<Substring> = ["of", "on", "to", "the", "go", "reading", "von", "de", "sur"]
    private static let largestLabel: Int = 8
    private static let mostLinks: Int = 500
    /// A higher number is an article's own, and not a page's.
    private static let highestNumber: Int = 100

    let address: WebAddress
    /// Whether the link or its address says that it is a numbered page. If not, only that page's title can tell.
    let isCertain: Bool
    /// Whether the link's label is the page's number, as in "Pages: 1 2 3".
    let isNumbered: Bool

    /// Fails unless the page links to one that may be its next, on the same server.
    init?(in tree: HTMLTree, at page: WebAddress, base: WebAddress?) {
        let addressWords = Self.words(of: page)
        let links = tree.nodes.indices.compactMap { index in Self.pagingLabel(of: index, in: tree).map { (index, $0) } }
        let candidates = links.prefix(Self.mostLinks).compactMap { index, label -> NextPage? in
            guard let target = tree[index].destination(base: base), target.origin == page.origin,
                target.identity != page.identity
            else { return nil }
            let isNext =
                tree[index].tokens(of: "rel").contains("next") || label.contains(where: Self.nextWords.contains)
            let isLabelledAsPage = label.contains(where: Self.pageWords.contains)
            guard let step = Self.step(from: addressWords, to: Self.words(of: target)) else {
                return isNext && isLabelledAsPage ? NextPage(address: target, isCertain: false, isNumbered: false) : nil
            }
            let isNumbered = label.contains { Int($0) == step.number }
            guard isNext || isNumbered else { return nil }
            return NextPage(address: target, isCertain: step.isNamedAsPage || isLabelledAsPage, isNumbered: isNumbered)
        }
        guard
            let best = candidates.first(where: \.isCertain) ?? candidates.first(where: \.isNumbered) ?? candidates.first
        else { return nil }
        self = best
    }

    private init(address: WebAddress, isCertain: Bool, isNumbered: Bool) {
        self.address = address
        self.isCertain = isCertain
        self.isNumbered = isNumbered
    }

    /// Whether a word belongs in a label such as "Next page" or "Page 2 of 3".
    static func isPagingWord(_ word: Substring) -> Bool {
        Int(word) != nil || pageWords.contains(word) || nextWords.contains(word) || joiningWords.contains(word)
    }

    /// The words of a link, unless they name something, as the link to another post does.
    private static func pagingLabel(of index: Int, in tree: HTMLTree) -> [Substring]? {
        let link = tree[index]
        guard link.name == "a" || link.name == "link", link.descendantCount <= largestLabel else { return nil }
        let label = [tree.text(of: index), link["aria-label"], link["title"]].flatMap { $0?.plainWords ?? [] }
        guard label.allSatisfy(isPagingWord), !label.isEmpty || link.tokens(of: "rel").contains("next") else {
            return nil
        }
        let isInComments = tree.ancestors(of: index).prefix(4).contains { tree[$0].purpose == .otherWriting }
        return isInComments ? nil : label
    }

    /// The page's number, if the second address is the first with a number raised by one, or with a 2 added.
    private static func step(from old: [Substring], to new: [Substring]) -> (number: Int, isNamedAsPage: Bool)? {
        let start = zip(old, new).prefix(while: ==).count
        let end = zip(old[start...].reversed(), new[start...].reversed()).prefix(while: ==).count
        let (removed, added) = (old[start...].dropLast(end), new[start...].dropLast(end))
        guard removed.count <= 1, added.count <= 2 - removed.count, let number = added.last.flatMap({ Int($0) }),
            (2...highestNumber).contains(number), Int(removed.first ?? "1") == number - 1
        else { return nil }
        let name = new[..<added.endIndex].dropLast().last
        return (number, name.map(pageWords.contains) == true)
    }

    /// The runs of letters and the runs of digits in an address.
    private static func words(of address: WebAddress) -> [Substring] {
        address.identity.plainWords.flatMap { word -> [Substring] in
            let letters = word.prefix { !$0.isNumber }
            return [letters, word[letters.endIndex...]].filter { !$0.isEmpty }
        }
    }
}
