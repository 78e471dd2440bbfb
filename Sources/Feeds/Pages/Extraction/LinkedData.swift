import FoundationEssentials

/// What a page tells search engines about its article, in JSON-LD.
struct LinkedData {
    /// One object of the data, however deep. A member of the wrong type costs only itself.
    private struct Object: Decodable {
        private enum CodingKeys: CodingKey {
            case articleBody, headline, isAccessibleForFree, wordCount
        }

        var body: String?
        var headline: String?
        var isFree: Bool?
        var wordCount: Int?

        init(from decoder: any Decoder) throws {
            let members = try decoder.container(keyedBy: CodingKeys.self)
            let text = { (key: CodingKeys) in try? members.decode(String.self, forKey: key) }
            body = text(.articleBody)
            headline = text(.headline)
            isFree =
                (try? members.decode(Bool.self, forKey: .isAccessibleForFree))
                ?? text(.isAccessibleForFree).flatMap { Bool($0.lowercased()) }
            wordCount = (try? members.decode(Int.self, forKey: .wordCount)) ?? text(.wordCount).flatMap { Int($0) }
        }
    }

    let headline: String?
    let wordCount: Int?
    let isForSubscribers: Bool
    /// The article's text. It is nil if the data holds several, as that of a front page does.
    private let body: String?

    init(of tree: HTMLTree) {
        let scripts = tree.nodes.filter { $0.display == .text && tree[$0.parent]["type"] == "application/ld+json" }
        let objects = scripts.flatMap { Self.objects(in: $0.text) }
        let articles = objects.filter { $0.body?.trimmed.isEmpty == false }.distinct(by: \.body)
        let article = articles.count == 1 ? articles.first : nil
        headline = article?.headline?.strippingHTML.readable.nonEmpty
        body = article?.body
        wordCount = objects.compactMap(\.wordCount).first
        isForSubscribers = objects.contains { $0.isFree == false }
    }

    /// The article as simple markup, if the data holds that many letters of it.
    func html(ofAtLeast letters: Int, base: WebAddress?) -> String? {
        guard let body else { return nil }
        let tree = HTMLTree("<body>" + Self.markup(of: body))
        guard tree.exceededLimit == nil, PageSurvey(tree)[HTMLTree.root].letters >= letters else { return nil }
        return MarkupWriter(tree: tree, base: base).html(of: HTMLTree.root)
    }

    private static func objects(in script: String) -> [Object] {
        // The data may be an array, and is sometimes wrapped in comments or in a CDATA section.
        var reader = ByteReader(script)
        reader.skip { $0 != "{" && $0 != "[" }
        if reader.isAt("[cdata[") { reader.skip(past: "[cdata[") }
        let json = reader.read { _ in true }
        guard let mended = try? JSONMender.mend(Array(json)),
            let unnested = try? UnnestedJSON(Data(Array("{\"data\":".utf8) + mended.bytes + "}".utf8))
        else { return [] }
        return (try? JSONDecoder().decode([Object].self, from: unnested.array)) ?? []
    }

    /// The body should be plain text with a paragraph on each line, but some sites put their markup there.
    private static func markup(of body: String) -> String {
        let bytes = Array(body.utf8)
        if ["</p>", "<br", "</div>"].contains(where: bytes.contains(bytesOf:)) { return body }
        let lines = body.decodingEntities.pieces(between: "\n").compactMap(\.plainLine)
        return lines.map { "<p>\($0.escapingHTML)</p>" }.joined()
    }
}
