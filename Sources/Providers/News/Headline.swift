import Feeds
import FoundationEssentials

/// Tidies the headlines that aggregators pass on.
enum Headline {
    private static let separator: String = " - "
    private static let longestName: Int = 48
    /// Words that one spelling of a publisher's name has and another lacks.
    private static let fillers: Set<String> = ["the", "www", "com", "co", "org", "net", "news", "online"]

    /// Drops a closing " - Publisher". The name there is often another spelling, but a subtitle must stay.
    static func removingPublisher(from title: String, named publisher: String, host: String) -> String {
        if title.hasSuffix(separator + publisher) {
            return String(title.dropLast(separator.count + publisher.count)).nonEmpty ?? title
        }
        let parts = title.components(separatedBy: separator)
        guard parts.count > 1, let ending = parts.last, ending.count <= longestName,
            isSpelling(words(in: ending), of: words(in: publisher), host: host)
        else { return title }
        return parts.dropLast().joined(separator: separator)
    }

    private static func isSpelling(_ ending: [String], of publisher: [String], host: String) -> Bool {
        guard !ending.isEmpty else { return false }
        let names =
            [publisher.joined(), initials(of: publisher), words(in: host).joined()] + words(in: host).dropLast()
        return names.contains(ending.joined()) || publisher.starts(with: ending)
            || (ending.count > 2 && names.contains(initials(of: ending)))
    }

    private static func words(in name: String) -> [String] {
        name.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init).filter { !fillers.contains($0) }
    }

    private static func initials(of words: [String]) -> String {
        String(words.compactMap(\.first))
    }
}
