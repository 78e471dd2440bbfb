extension Origin {
    private static let localSuffixes: [String] = [".local", ".localhost", ".lan", ".internal", ".home.arpa"]

    /// Whether the host is this machine or on a private network, as far as its name shows.
    var isLocal: Bool {
        if isLoopback { return true }
        if host.hasPrefix("[") {
            let firstGroup = UInt16(host.dropFirst().prefix { $0 != ":" }, radix: 16) ?? 0
            return (0xFC00...0xFDFF).contains(firstGroup) || (0xFE80...0xFEBF).contains(firstGroup)
        }
        let labels = host.pieces(between: ".")
        let numbers = labels.compactMap { UInt8($0) }
        guard labels.count == 4, numbers.count == 4 else {
            return labels.count == 1 || Self.localSuffixes.contains(where: host.hasSuffix)
        }
        switch (numbers[0], numbers[1]) {
        case (0, _), (10, _), (100, 64...127), (169, 254), (172, 16...31), (192, 168): return true
        default: return false
        }
    }
}
