extension WebAddress {
    private static let trackingPrefixes: [String] = ["utm_", "at_", "ns_", "mc_", "_hs", "pk_", "mtm_"]
    private static let trackingNames: Set<String> = [
        "cmpid", "dclid", "fbclid", "gbraid", "gclid", "guccounter", "igshid", "mkt_tok", "msclkid", "ncid", "ocid",
        "ref_src", "smid", "twclid", "wbraid", "wt_mc", "xtor", "yclid",
    ]

    /// A name that is the same for every spelling of one page: it has no scheme, user, tracking parameters or fragment.
    package var identity: String {
        var page = self
        page.queryItems.removeAll(where: Self.isTracking)
        return origin.hostAndPort + page.encodedPathAndQuery.normalizingEscapes
    }

    private static func isTracking(_ item: String) -> Bool {
        let name = item.cut(at: "=").before.lowercased()
        return trackingNames.contains(name) || trackingPrefixes.contains(where: name.hasPrefix)
    }
}
