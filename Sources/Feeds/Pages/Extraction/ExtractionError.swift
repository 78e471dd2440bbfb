import FoundationEssentials

/// Why a page gave no article.
public struct ExtractionError: Error, Hashable, Sendable {
    /// The reason, as a plain sentence.
    public let message: String

    package static let empty: Self = Self(message: "The page is empty.")
    package static let googleNews: Self = Self(message: "A Google News link leads to its article only in a browser.")
    package static let paywall: Self = Self(message: "The page keeps its article for subscribers.")
    package static let needsScripts: Self = Self(
        message: "The page shows its text only by running scripts, which takes a browser.")
    package static let noArticle: Self = Self(message: "No article was found on the page.")
    package static let forwardsToLocalAddress: Self = Self(
        message: "The page forwards to an address on this machine or its network, which a public page may not do.")
    package static let forwardsEndlessly: Self = Self(message: "The page forwards to one page after another.")

    /// `kind` says what was found instead, as in "a PDF".
    package static func notAPage(_ kind: String) -> Self {
        Self(message: "This is \(kind), not a web page.")
    }

    package static func pastLimit(_ limit: HTMLLimit) -> Self {
        Self(message: limit.message)
    }
}

extension ExtractionError {
    private static let mediaTypes: [String: String] = [
        "application/pdf": "a PDF", "application/json": "JSON", "application/rss+xml": "a feed",
        "application/atom+xml": "a feed", "image": "a picture", "audio": "a recording", "video": "a video",
    ]

    /// Makes the error that is plain from the address alone, or fails if the page is worth fetching.
    package init?(ruledOutBy address: WebAddress) {
        guard address.host == "news.google.com" else { return nil }
        self = .googleNews
    }

    /// Makes the error that says what the bytes are instead of a page, or fails if they are one.
    init?(unlessPage data: Data, contentType: String?) {
        let type = contentType?.cut(at: ";").before.trimmed.lowercased() ?? ""
        let signed: String? =
            switch FileSignature(of: data) {
            case .gzip, .zip: "an archive"
            case .pdf: "a PDF"
            case .picture: "a picture"
            // A page of plain text can begin with the same bytes as these two formats.
            case .mp3, .sqlite, nil: nil
            }
        if let kind = signed ?? Self.mediaTypes[type] ?? Self.mediaTypes[type.cut(at: "/").before] {
            self = .notAPage(kind)
            return
        }
        let opening = String(decoding: data.prefix(1024), contentType: contentType, declaredCharset: nil).trimmed
        let firstTag = opening.pieces(between: "<").dropFirst().first { $0.utf8.first?.isLetter == true }
        let firstElement = firstTag?.prefix { !$0.isWhitespace && $0 != ">" }
        if opening.isEmpty, data.count <= 1024 {
            self = .empty
        } else if opening.unicodeScalars.count(where: { $0.value < 0x09 }) > 8 {
            self = .notAPage("a binary file")
        } else if ["rss", "feed", "rdf:RDF"].contains(firstElement) {
            self = .notAPage("a feed")
        } else {
            return nil
        }
    }
}
