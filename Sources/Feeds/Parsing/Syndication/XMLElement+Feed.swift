// These read what a channel and an item state in the same way.
extension XMLElement {
    typealias Link = (text: String, element: XMLElement)

    /// The link to the web page, rather than to the feed, its comments or another format.
    var pageLink: Link? {
        let links = children(named: "link")
        for link in links where link["href"] == nil {
            if let text = link.text.trimmed.nonEmpty { return (text.decodingAmpersands, link) }
        }
        let alternates = links.filter { $0["href"] != nil && $0.relation == "alternate" }
        let page = alternates.first { $0["type"]?.lowercased().contains("html") ?? true } ?? alternates.first
        return page.flatMap(\.asLink)
    }

    /// Every author's name, joined by commas.
    var authors: String? {
        for name in ["dc:creator", "author", "itunes:author", "dc:author"] {
            let people = children(named: name).compactMap(\.personName).distinct(by: \.self)
            if !people.isEmpty { return people.joined(separator: ", ") }
        }
        return nil
    }

    /// What an Atom link leads to. The registry's long form ends in the short one.
    var relation: String {
        self["rel"]?.lowercased().pieces(between: "/").last ?? "alternate"
    }

    func link(related relation: String) -> Link? {
        first(of: ["link"]) { $0.relation == relation ? $0.asLink : nil }
    }

    private var asLink: Link? {
        self["href"].map { ($0.decodingAmpersands, self) }
    }

    /// RSS asks for "address (name)", and mail programs taught "name <address>".
    private var personName: String? {
        guard children.isEmpty else { return first(of: ["name", "email"]) { FeedText.unlabelled($0.text).line } }
        guard let person = FeedText.unlabelled(text).line else { return nil }
        if case (let address, let name?) = person.cut(at: "("), address.contains("@"), name.hasSuffix(")") {
            return String(name.dropLast()).plainLine ?? address.plainLine
        }
        if case (let name, let address?) = person.cut(at: "<"), address.contains("@") {
            return name.plainLine ?? person
        }
        return person
    }
}

extension String {
    /// Mends a link that was escaped twice, or escaped inside CDATA.
    fileprivate var decodingAmpersands: String {
        guard contains(ascii: ";") else { return self }
        return ["&amp;", "&#038;", "&#38;"].reduce(self) { $0.replacing($1, with: "&") }
    }
}
