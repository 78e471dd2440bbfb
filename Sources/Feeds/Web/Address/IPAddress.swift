import Glibc

/// An IPv4 or IPv6 address.
struct IPAddress: Hashable, Sendable {
    /// The beginnings of the IPv6 addresses that end in an IPv4 one: compatible, mapped, and translated by NAT64.
    private static let ipv4Prefixes: [[UInt8]] = [
        [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF],
        [0, 0x64, 0xFF, 0x9B, 0, 0, 0, 0, 0, 0, 0, 0],
    ]

    /// These are four for an IPv4 address, even one that was written as IPv6, and otherwise sixteen.
    private let bytes: [UInt8]

    /// Reads every spelling that the resolver does, such as `0x7f.1` and `2130706433`. IPv6 has no brackets here.
    init?(_ text: String) {
        var (ipv4, ipv6) = (in_addr(), in6_addr())
        if inet_aton(text, &ipv4) != 0 {
            bytes = withUnsafeBytes(of: ipv4) { Array($0) }
        } else if inet_pton(AF_INET6, text, &ipv6) == 1 {
            let whole = withUnsafeBytes(of: ipv6) { Array($0) }
            bytes = Self.ipv4Prefixes.contains { whole.starts(with: $0) } ? Array(whole.suffix(4)) : whole
        } else {
            return nil
        }
    }

    /// Whether the address is a loopback, private, link-local or multicast one.
    var isLocal: Bool {
        // The public IPv6 internet is 2000::/3.
        guard bytes.count == 4 else { return !(0x20...0x3F).contains(bytes[0]) }
        switch (bytes[0], bytes[1]) {
        case (0, _), (10, _), (100, 64...127), (127, _), (169, 254), (172, 16...31), (192, 168), (224..., _):
            return true
        default:
            return false
        }
    }
}
