extension Origin {
    private static let localSuffixes: [String] = [
        ".local", ".localhost", ".localdomain", ".lan", ".internal", ".home.arpa",
    ]

    /// Whether the host is this machine or on a private network, as far as its name shows.
    package var isLocal: Bool {
        if host.hasPrefix("[") {
            return IPAddress(String(host.dropFirst().dropLast()))?.isLocal ?? true
        }
        var name = asciiHost
        while name.hasSuffix(".") { name.removeLast() }
        if let number = IPAddress(name) { return number.isLocal }

        // No domain ends in a number, and a proxy might read a malformed number in a way of its own.
        let labels = name.pieces(between: ".")
        let endsInNumber = labels.last?.utf8.allSatisfy(\.isDigit) ?? true
        return labels.count == 1 || endsInNumber || Self.localSuffixes.contains(where: name.hasSuffix)
    }
}
