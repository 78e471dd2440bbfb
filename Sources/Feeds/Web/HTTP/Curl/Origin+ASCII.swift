import CCurl

extension Origin {
    /// The host as it is sent, such as `xn--bcher-kva.example`. One that has no such spelling is left as it is.
    var asciiHost: String {
        guard host.utf8.contains(where: { $0 >= 0x80 }), ccurl_load(),
            let converted = ccurl_ascii_host("http://\(host)/")
        else { return host }
        defer { ccurl_free(converted) }
        return String(cString: converted)
    }
}
