import Feeds

/// An enclosure that is to be downloaded, and what to call its file.
struct Download: Sendable {
    /// These name the program that serves a file, and not the file.
    private static let scriptEndings: Set<String> = ["asp", "aspx", "cfm", "cgi", "jsp", "php"]

    let enclosure: Enclosure
    let address: WebAddress
    let reach: Reach
    /// The feed's login, if the file is on the feed's own server.
    var login: Login?
    let articleID: String
    /// The article's title.
    let title: String
    /// The file's name without its ending, in letters, digits and hyphens: `slack-water-episode-48`.
    let name: String

    /// The name while the file is partial. Titles repeat, so the address is a part of it.
    var partialName: String {
        "\(name).\(StableHash(address.text.utf8).text)"
    }

    /// Whether a web page is what was asked for, and not a login page in the file's place.
    var isWebPage: Bool {
        ending(servedAs: nil) == "html" || address.fileEnding == "htm"
    }

    /// An article's files, or its pictures if it has no files. Recordings of one length are the same in several forms,
    /// so the first stands for them all.
    static func all(of article: Article) -> [Download] {
        let enclosures = (article.files.isEmpty ? article.enclosures : article.files)
            .filter { $0.address != nil }
            .distinct { $0.seconds.map { "\($0)" } ?? $0.link }
        return enclosures.compactMap { Download($0, of: article, isOneOfSeveral: enclosures.count > 1) }
    }

    private init?(_ enclosure: Enclosure, of article: Article, isOneOfSeveral: Bool) {
        guard let address = enclosure.address else { return nil }
        self.enclosure = enclosure
        self.address = address
        reach = Reach(of: address, namedByFeedOn: article.feedHost)
        articleID = article.id
        title = article.title

        let source = Self.words(in: article.source, byteLimit: 40)
        let title = Self.words(in: article.title, byteLimit: 110)
        let own = isOneOfSeveral ? Self.words(in: address.fileName.cut(at: ".").before, byteLimit: 40) : []
        let words = (title.starts(with: source) ? [] : source) + title + own
        name = words.joined(separator: "-").nonEmpty ?? "attachment"
    }

    /// The address's own ending if that is a known one, or else the one for the type that the feed or the server states.
    func ending(servedAs type: String?) -> String {
        let own = address.fileEnding
        if FileFormat.named(ending: own) != nil { return own }
        if let format = FileFormat.named(type: enclosure.type) ?? FileFormat.named(type: type) { return format.ending }
        let isPlain = (1...5).contains(own.utf8.count) && own.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        guard isPlain, !Self.scriptEndings.contains(own) else { return "bin" }
        return address.fileName.lowercased().hasSuffix(".tar." + own) ? "tar." + own : own
    }

    private static func words(in text: String, byteLimit: Int) -> [Substring] {
        text.lowercased().filter { $0 != "'" && $0 != "’" }.wordsForFileName(byteLimit: byteLimit)
    }
}
