extension SubscriptionList {
    /// The list as OPML 2.0, with a feed written once in each of its folders.
    public var opml: String {
        let placements = feeds.flatMap { feed in
            (feed.folders.isEmpty ? [[]] : feed.folders).map { Placement(feed: feed, path: $0[...]) }
        }
        let opening = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#, #"<opml version="2.0">"#, "  <head>",
            "    <title>newsreel subscriptions</title>", "  </head>", "  <body>",
        ]
        let lines = opening + Self.outlines(for: placements, indent: "    ") + ["  </body>", "</opml>"]
        return lines.map { $0 + "\n" }.joined()
    }

    mutating func addOutlines(in parent: XMLElement, folder: [String]) {
        for outline in parent.children {
            let name = outline["title"]?.plainLine ?? outline["text"]?.plainLine
            let isFeed = ["rss", "atom"].contains(outline["type"]?.lowercased())
            guard let stated = outline["xmlurl"] ?? (isFeed ? outline["url"] : nil) else {
                if outline.name == "outline", outline.children.isEmpty,
                    isFeed || outline["url"] ?? outline["htmlurl"] != nil
                {
                    skipped.append(Skipped(text: name ?? "An outline with no name", reason: "it names no feed"))
                }
                addOutlines(in: outline, folder: folder + (name.map { [$0] } ?? []))
                continue
            }
            if let address = WebAddress(subscription: stated) {
                feeds.append(
                    ListedFeed(
                        address: address,
                        title: outline["title"] == nil && name == stated.plainLine ? nil : name,
                        site: outline["htmlurl"].flatMap { WebAddress($0) },
                        folders: folder.isEmpty ? Self.categories(of: outline) : [folder]
                    ))
            } else {
                skipped.append(Skipped(text: stated.collapsingSpaces, reason: Self.reason(forSkipping: stated)))
            }
            addOutlines(in: outline, folder: folder)
        }
    }

    /// A flat list may name folders in an attribute instead: `category="/News/Local,/Daily"`.
    private static func categories(of outline: XMLElement) -> [[String]] {
        let paths = outline["category"]?.pieces(between: ",") ?? []
        return paths.map { $0.pieces(between: "/").compactMap(\.plainLine) }
            .filter { (1..<ParsingLimit.mostLevels / 2).contains($0.count) }
    }

    private static func outlines(for placements: [Placement], indent: String) -> [String] {
        var lines: [String] = []
        var folders = Dictionary(grouping: placements, by: \.path.first)
        for placement in placements {
            guard let name = placement.path.first else {
                lines.append(indent + outline(for: placement.feed))
                continue
            }
            guard let members = folders.removeValue(forKey: name) else { continue }
            let inner = members.map { Placement(feed: $0.feed, path: $0.path.dropFirst()) }
            lines.append("\(indent)<outline\(attributes(["text": name, "title": name]))>")
            lines += outlines(for: inner, indent: indent + "  ")
            lines.append(indent + "</outline>")
        }
        return lines
    }

    private static func outline(for feed: ListedFeed) -> String {
        let address = feed.address.text
        let values: KeyValuePairs<String, String?> = [
            "type": "rss", "text": feed.title ?? address, "title": feed.title, "xmlUrl": address,
            "htmlUrl": feed.site?.text,
        ]
        return "<outline\(attributes(values))/>"
    }

    private static func attributes(_ values: KeyValuePairs<String, String?>) -> String {
        values.compactMap { name, value in value.map { " \(name)=\"\($0.asAttribute)\"" } }.joined()
    }
}

private struct Placement {
    var feed: ListedFeed
    /// The folders that are still to be entered.
    var path: ArraySlice<String>
}

extension String {
    /// The text as an XML attribute that is safe to print: what would reorder a terminal's line is spelled as a number.
    fileprivate var asAttribute: String {
        let scalars = (hasControlCharacters ? collapsingSpaces : self).escapingHTML.unicodeScalars
        return scalars.reduce(into: "") { text, scalar in
            switch scalar {
            case "\u{FFFE}", "\u{FFFF}": break
            case "\u{202A}"..."\u{202E}", "\u{2066}"..."\u{2069}": text += "&#\(scalar.value);"
            default: text.unicodeScalars.append(scalar)
            }
        }
    }
}
