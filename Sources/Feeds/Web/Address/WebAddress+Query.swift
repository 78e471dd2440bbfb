extension WebAddress {
    /// The query's parameters, decoded. Of two with one name, the first counts.
    public var query: [String: String] {
        let pairs = queryItems.map { item in
            let (name, value) = item.pieces(between: "+").joined(separator: " ").cut(at: "=")
            return (name.percentDecoded, value?.percentDecoded ?? "")
        }
        return Dictionary(pairs) { first, _ in first }
    }

    /// Each `name=value` as it is spelled.
    var queryItems: [String] {
        get { parts.query?.pieces(between: "&").filter { !$0.isEmpty } ?? [] }
        set { parts.query = newValue.isEmpty ? nil : newValue.joined(separator: "&") }
    }

    /// Appends parameters, escaped, in the order given. One whose value is nil is left out.
    public func adding(query: KeyValuePairs<String, String?>) -> WebAddress {
        var address = self
        for case (let name, let value?) in query {
            address.queryItems.append(name.percentEncoded() + "=" + value.percentEncoded())
        }
        return address
    }

    /// The address with more path, which the caller has percent-encoded in a way of its own.
    package func appendingEncodedPath(_ ending: String) -> WebAddress {
        var address = self
        address.parts.path += ending
        return address
    }
}
