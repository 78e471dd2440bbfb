import FoundationEssentials

/// The user name and password that a server asks for.
package struct Login: Hashable, Sendable {
    package var user: String
    package var password: String

    package init(user: String, password: String) {
        self.user = user
        self.password = password
    }

    /// A document in which no address begins with this login, however it is escaped. It works on bytes, so that it comes
    /// before any parsing.
    package func removed(fromAddressesIn document: Data) -> Data {
        let longestSpelling = 8 * (user.utf8.count + password.utf8.count + 1)
        var pieces = [UInt8](document).split(separator: UInt8(ascii: "@"), omittingEmptySubsequences: false)
        let last = pieces.popLast() ?? []
        var result = Data()
        for piece in pieces {
            if let slash = piece.suffix(longestSpelling).lastIndex(of: UInt8(ascii: "/")),
                Login(userInfo: String(utf8: piece[slash...].dropFirst()).decodingEntities) == self
            {
                result.append(contentsOf: piece[...slash])
            } else {
                result.append(contentsOf: piece + "@".utf8)
            }
        }
        return result + last
    }

    fileprivate init(userInfo: String) {
        let (user, password) = userInfo.cut(at: ":")
        self.init(user: user.percentDecoded, password: password?.percentDecoded ?? "")
    }

    /// The login as an address spells it.
    fileprivate var escaped: String {
        user.percentEncoded() + (password.isEmpty ? "" : ":" + password.percentEncoded())
    }
}

extension WebAddress {
    /// The login that is written before the host, if there is one.
    package var login: Login? {
        guard let (userInfo, server) = parts.authority?.cut(at: "@"), server != nil, !userInfo.isEmpty else {
            return nil
        }
        return Login(userInfo: userInfo)
    }

    /// Whether a password with a bare "/" or "#" in it has been taken for a port and a path, where it would be shown.
    var hasMisreadLogin: Bool {
        login == nil && text.withoutLogins != withoutLogin.text
    }

    /// The address as it may be shown and stored.
    package var withoutLogin: WebAddress {
        guard let server = parts.authority?.cut(at: "@").after else { return self }
        var address = self
        address.parts.authority = server
        return address
    }

    /// The address with the login of one that led to it, if it may have that.
    package func inheritingLogin(from source: WebAddress) -> WebAddress {
        guard let login = source.login, source.origin.sharesLogin(with: origin) else { return self }
        return adding(login)
    }

    /// The address with a login written before its host, which is how other readers take one.
    package func adding(_ login: Login) -> WebAddress {
        var address = withoutLogin
        address.parts.authority = login.escaped + "@" + (address.parts.authority ?? "")
        return address
    }
}

extension String {
    /// Text that someone typed or listed, without the login of any address in it, even one that cannot be read.
    package var withoutLogins: String {
        guard contains(ascii: "@") else { return self }
        let pieces = split(separator: "://", omittingEmptySubsequences: false).map(String.init)
        // Before any scheme, only a word with a colon in it can be an address with a login.
        let words = pieces.first?.pieces(between: " ").map { $0.contains(":") ? $0.droppingUserInfo : $0 } ?? []
        return ([words.joined(separator: " ")] + pieces.dropFirst().map(\.droppingUserInfo)).joined(separator: "://")
    }

    /// What follows a scheme, from its host on.
    private var droppingUserInfo: String {
        let authority = prefix { !"/?#".contains($0) }
        if let end = authority.lastIndex(of: "@") { return String(self[end...].dropFirst()) }

        // A password may hold those delimiters too. Then what looks like a host and a port is not a likely one.
        let (host, port) = String(authority).cut(at: ":")
        guard let port, let end = lastIndex(of: "@"), !self[..<end].hasSuffix("/") else { return self }
        let isServer = host.hasPrefix("[") || (UInt16(port) != nil && (host.contains(".") || host == "localhost"))
        return isServer ? self : String(self[end...].dropFirst())
    }
}
