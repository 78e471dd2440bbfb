extension SubscriptionList {
    private static let channelIDLength: Int = 24

    /// Reads Google Takeout's `subscriptions.csv`, and returns false if the text is not that. The heading is in the
    /// user's language, so the rows are known by their channel ids.
    mutating func addChannels(in text: String) -> Bool {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { String($0).trimmed }
        guard lines.lazy.filter({ !$0.isEmpty }).prefix(2).contains(where: { Self.channel(in: $0) != nil }) else {
            return false
        }

        let heading = lines.firstIndex { !$0.isEmpty }
        for (index, line) in lines.enumerated() where !line.isEmpty {
            if let channel = Self.channel(in: line) {
                feeds.append(channel)
            } else if index != heading {
                skipped.append(Skipped(line: index + 1, text: line.collapsingSpaces, reason: "it names no channel"))
            }
        }
        return true
    }

    /// A row has an id, the channel's page and its title. A spreadsheet may have saved it with semicolons or tabs.
    private static func channel(in line: String) -> ListedFeed? {
        guard let separator = line.unicodeScalars.first(where: ",;\t".unicodeScalars.contains),
            case (let first, let rest?) = line.cut(at: separator)
        else { return nil }
        let id = unquoted(first)
        guard id.hasPrefix("UC"), id.utf8.count == channelIDLength, id.utf8.allSatisfy(\.isUnreserved) else {
            return nil
        }
        return ListedFeed(
            address: WebAddress(host: "www.youtube.com", path: "/feeds/videos.xml", query: ["channel_id": id]),
            title: rest.cut(at: separator).after.map(unquoted)?.plainLine,
            site: WebAddress(host: "www.youtube.com", path: "/channel/" + id))
    }

    private static func unquoted(_ field: String) -> String {
        let field = field.trimmed
        guard field.count >= 2, field.hasPrefix("\""), field.hasSuffix("\"") else { return field }
        return String(field.dropFirst().dropLast()).replacing("\"\"", with: "\"")
    }
}
