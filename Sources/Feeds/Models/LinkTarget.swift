/// Where a link leads: to the web, or to a torrent, whose address can only be copied.
package enum LinkTarget: Hashable, Sendable {
    case web(WebAddress)
    case magnet(String)

    package var text: String {
        switch self {
        case .web(let address): address.text
        case .magnet(let text): text
        }
    }

    package var webAddress: WebAddress? {
        if case .web(let address) = self { address } else { nil }
    }

    /// Reads a `magnet:` address, and fails for any other.
    init?(magnet text: String) {
        let text = text.trimmed
        guard text.prefix(8).lowercased() == "magnet:?", text.utf8.count <= WebAddress.lengthLimit,
            !text.hasControlCharacters
        else { return nil }
        self = .magnet(text)
    }
}

extension LinkTarget: CustomStringConvertible {
    package var description: String { text }
}
