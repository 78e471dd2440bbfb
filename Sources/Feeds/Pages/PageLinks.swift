import FoundationEssentials

/// The feeds that a web page points to, and the page that it forwards to.
package struct PageLinks: Sendable {
    private static let feedTypes: Set<String> = [
        "application/rss+xml", "application/atom+xml", "application/feed+json", "application/rdf+xml",
    ]
    /// These also label sitemaps and APIs, so the link has to look like a feed as well.
    private static let vagueTypes: Set<String> = ["application/xml", "text/xml", "application/json"]
    private static let feedWords: Set<String> = ["rss", "rss2", "atom", "feed", "feeds", "rdf", "jsonfeed"]
    private static let longestLabel: Int = 8
    private static let longestTitle: Int = 200

    /// The feeds that the page declares, then the links that look like feeds, each once and in the page's order.
    /// In each group, feeds of comments come last.
    package let feeds: [WebAddress]
    /// The feeds that are worth offering, under the page's names for them. Links count only if it declares none.
    let choices: [FeedChoice]
    /// The address that the page gives as its own.
    let canonical: WebAddress?
    /// Where a `meta` refresh forwards the visitor. Whoever follows it must check that the page may lead there.
    package let refresh: WebAddress?

    package init(data: Data, contentType: String?, address: WebAddress?) {
        let tree = HTMLTree(page: data, contentType: contentType)
        let base = tree.base(at: address)
        var declared: [WebAddress] = []
        var likely: [WebAddress] = []
        var comments: Set<WebAddress> = []
        var titles: [WebAddress: String] = [:]
        for (index, node) in tree.nodes.enumerated() where node.name == "link" || node.name == "a" {
            guard let target = Self.target(of: node, base: base) else { continue }
            if node.name == "link" {
                guard Self.declaresFeed(node, at: target) else { continue }
                declared.append(target)
            } else {
                guard Self.looksLikeFeed(target) || Self.isLabelledAsFeed(index, in: tree) else { continue }
                likely.append(target)
            }
            if Self.isAboutComments(node, at: target) { comments.insert(target) }
            if titles[target] == nil { titles[target] = Self.title(of: index, in: tree) }
        }
        let ranked = [declared, likely].flatMap { $0.filter { !comments.contains($0) } + $0.filter(comments.contains) }
        feeds = ranked.distinct(by: \.identity)
        choices = ranked.prefix(declared.isEmpty ? likely.count : declared.count).distinct(by: \.identity)
            .map { FeedChoice(address: $0, title: titles[$0]) }
        canonical = tree.nodes.first { $0.name == "link" && $0.tokens(of: "rel").contains("canonical") }
            .flatMap { Self.target(of: $0, base: base) }
        refresh = tree.refreshTarget(from: address)
    }

    private static func target(of node: HTMLNode, base: WebAddress?) -> WebAddress? {
        guard let reference = node["href"]?.trimmed, !reference.hasPrefix("#") else { return nil }
        let (scheme, rest) = reference.cut(at: ":")
        return WebAddress(reference: scheme.lowercased() == "feed" ? rest ?? "" : reference, base: base)
    }

    private static func title(of link: Int, in tree: HTMLTree) -> String? {
        let label = tree[link].descendantCount <= longestLabel ? tree.text(of: link).plainLine : nil
        return (label ?? tree[link]["title"]?.plainLine)?.shortened(to: longestTitle)
    }

    private static func mediaType(of node: HTMLNode) -> String {
        node["type"]?.cut(at: ";").before.trimmed.lowercased() ?? ""
    }

    private static func declaresFeed(_ link: HTMLNode, at target: WebAddress) -> Bool {
        let relations = link.tokens(of: "rel")
        if relations.contains("feed") { return true }
        let type = mediaType(of: link)
        return relations.contains("alternate")
            && (feedTypes.contains(type) || (vagueTypes.contains(type) && looksLikeFeed(target)))
    }

    /// Blog software keeps the English word in the path, whatever the language of the title.
    private static func isAboutComments(_ node: HTMLNode, at target: WebAddress) -> Bool {
        let description = [node["title"], target.path, target.parts.query].compactMap(\.self).joined(separator: " ")
        return words(in: description).contains { $0 == "comments" || $0 == "comment" }
    }

    private static func looksLikeFeed(_ address: WebAddress) -> Bool {
        let segments = address.path.lowercased().pieces(between: "/").filter { !$0.isEmpty }
        let fileParts = segments.last?.pieces(between: ".") ?? []
        if fileParts.contains(where: feedWords.contains) { return true }
        if fileParts.last == "xml" { return !words(in: address.path).contains { $0.hasPrefix("sitemap") } }
        let values = address.parts.query?.lowercased().pieces(between: "&").compactMap { $0.cut(at: "=").after } ?? []
        return values.contains(where: feedWords.contains) || feedWords.contains(address.host.cut(at: ".").before)
    }

    /// A headline that mentions RSS is not a label.
    private static func isLabelledAsFeed(_ anchor: Int, in tree: HTMLTree) -> Bool {
        if feedTypes.contains(mediaType(of: tree[anchor])) { return true }
        guard tree[anchor].descendantCount <= longestLabel else { return false }
        let label = words(
            in: tree.text(of: anchor).nonEmpty ?? tree[anchor]["aria-label"] ?? tree[anchor]["title"] ?? "")
        return label.count <= 3 && label.contains { $0 == "rss" || $0 == "atom" }
    }

    private static func words(in text: String) -> [String] {
        text.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    }
}
