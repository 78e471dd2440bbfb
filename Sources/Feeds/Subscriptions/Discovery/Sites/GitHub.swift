/// People and repositories on GitHub, whose pages do not name their feeds.
enum GitHub {
    /// Any other address may be a feed itself, such as a file in a repository.
    static func lead(from address: WebAddress) -> FeedLead? {
        let segments = address.segments
        guard let owner = segments.first, segments.last?.hasSuffix(".atom") == false else { return nil }
        guard let name = segments.dropFirst().first else { return .feed(feed([owner])) }

        let repository = [owner, name.hasSuffix(".git") ? String(name.dropLast(".git".count)) : name]
        let rest = Array(segments.dropFirst(3))
        switch segments.dropFirst(2).first {
        case nil:
            let choices = ["Releases", "Tags", "Commits"].map { title in
                FeedChoice(address: feed(repository + [title.lowercased()]), title: title)
            }
            return .feeds(choices)
        case "releases" where !rest.contains("download"): return .feed(feed(repository + ["releases"]))
        case "tags": return .feed(feed(repository + ["tags"]))
        case "commits", "tree": return .feed(feed(repository + ["commits"] + rest))
        case "discussions" where rest.isEmpty: return .feed(feed(repository + ["discussions"]))
        default: return nil
        }
    }

    private static func feed(_ segments: [String]) -> WebAddress {
        WebAddress(host: "github.com", path: segments.joined(separator: "/") + ".atom")
    }
}
