extension SubscriptionList {
    private static let channelIDLength: Int = 24
    /// The most lines that may stand above the first channel.
    private static let longestHeading: Int = 10

    /// Reads Google Takeout's `subscriptions.csv`, and returns false if the text is not that. The heading is in the
    /// user's language, so the rows are known by their channel ids.
    mutating func addChannels(in text: String) -> Bool {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { String($0).trimmed }
        guard let first = lines.prefix(Self.longestHeading + 1).firstIndex(where: { Self.channel(in: $0) != nil })
        else { return false }

        for (index, line) in lines.enumerated().dropFirst(first) where !line.isEmpty {
            if let channel = Self.channel(in: line) {
                feeds.append(channel)
            } else {
                skipped.append(Skipped(line: index + 1, text: line.collapsingSpaces, reason: "it names no channel"))
            }
        }
        return true
    }

    /// A row has an id, the channel's page and its title.
    private static func channel(in line: String) -> ListedFeed? {
        let fields = fields(in: line)
        // A line of a newsboat file may have an id as a tag, but it has no channel's page.
        guard let id = fields.first(where: isChannelID), fields.contains(where: { $0.contains("/channel/" + id) })
        else { return nil }
        return ListedFeed(
            address: WebAddress(host: "www.youtube.com", path: "/feeds/videos.xml", query: ["channel_id": id]),
            title: fields.first { !$0.contains(id) },
            site: WebAddress(host: "www.youtube.com", path: "/channel/" + id))
    }

    private static func isChannelID(_ field: String) -> Bool {
        field.hasPrefix("UC") && field.utf8.count == channelIDLength && field.utf8.allSatisfy(\.isUnreserved)
    }

    /// The fields that are not blank. A spreadsheet may have saved the file with semicolons or tabs.
    private static func fields(in line: String) -> [String] {
        guard let separator = line.utf8.first(where: CSV.separators.contains) else { return [] }
        return CSV.rows(in: line, separator: separator).flatMap(\.cells).compactMap(\.plainLine)
    }
}
