extension HTMLTree {
    /// A page that waits longer than this many seconds is there to be read, as when it signs an idle visitor out.
    private static let longestRefreshDelay: Int = 10

    /// Where a `meta` refresh sends the visitor at once, unless it only reloads the page.
    func refreshTarget(from address: WebAddress?) -> WebAddress? {
        let refresh = nodes.indices.first { index in
            let isRefresh = self[index].name == "meta" && self[index]["http-equiv"]?.trimmed.lowercased() == "refresh"
            return isRefresh && self[index]["content"] != nil
        }
        guard let reference = refresh.flatMap({ self[$0]["content"] }).flatMap(Self.reference(inRefresh:)),
            let target = WebAddress(reference: reference, base: base(at: address))
        else { return nil }
        return target.encoded == address?.encoded ? nil : target
    }

    /// Reads `0; url='/story'`, in which only the delay and the reference are required.
    private static func reference(inRefresh content: String) -> String? {
        var reader = ByteReader(content.trimmed)
        let delay = String(utf8: reader.read { $0.isDigit || $0 == "." })
        guard let seconds = Double(delay), seconds <= Double(longestRefreshDelay) else { return nil }
        _ = reader.read { $0.isSpace || $0 == ";" || $0 == "," }

        let rest = String(utf8: reader.read { _ in true })
        let (label, value) = rest.cut(at: "=")
        let reference = label.trimmed.lowercased() == "url" ? value?.trimmed ?? "" : rest
        guard let quote = reference.unicodeScalars.first, quote == "'" || quote == "\"" else { return reference }
        return reference.cut(at: quote).after?.cut(at: quote).before
    }
}
