extension HTMLNode {
    /// Where an anchor leads, unless that is elsewhere on its own page or off the web.
    func destination(base: WebAddress?) -> WebAddress? {
        guard let reference = self["href"]?.trimmed, !reference.hasPrefix("#") else { return nil }
        return WebAddress(reference: reference.readable, base: base)
    }

    /// Where an anchor leads, on the web or to a torrent.
    func target(base: WebAddress?) -> LinkTarget? {
        destination(base: base).map(LinkTarget.web) ?? self["href"].flatMap { LinkTarget(magnet: $0.readable) }
    }
}

extension HTMLTree {
    private static let jumpSigns: Set<String> = ["#", "¶", "§", "🔗", "↩", "↩\u{FE0E}"]
    private static let largestMark: Int = 8

    /// What to show for an anchor that is only a sign for moving about its page, or nil for any other anchor.
    func mark(madeBy anchor: Int, base: WebAddress?) -> String? {
        guard self[anchor].descendantCount <= Self.largestMark, self[anchor].target(base: base) == nil else {
            return nil
        }
        let label = text(of: anchor)
        if Self.jumpSigns.contains(label) { return "" }
        // In its brackets, a footnote's number would pass for a link's.
        guard label.hasPrefix("["), label.hasSuffix("]") else { return nil }
        return Int(label.dropFirst().dropLast()).map { "^\($0)" }
    }
}
