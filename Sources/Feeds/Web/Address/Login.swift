import FoundationEssentials

/// The user name and password that a server asks for.
package struct Login: Hashable, Sendable {
    package var user: String
    package var password: String

    package init(user: String, password: String) {
        self.user = user
        self.password = password
    }

    /// A document in which no address begins with this login. It works on bytes, so that it comes before any parsing.
    package func removed(fromAddressesIn document: Data) -> Data {
        let plain = password.isEmpty ? user : user + ":" + password
        let spellings = [plain, plain.escapingHTML, escaped].distinct(by: \.self)
        return Data(spellings.reduce([UInt8](document)) { $0.replacing("/\($1)@".utf8, with: "/".utf8) })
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
        let (user, password) = userInfo.cut(at: ":")
        return Login(user: user.percentDecoded, password: password?.percentDecoded ?? "")
    }

    /// The address as it may be shown and stored.
    package var withoutLogin: WebAddress {
        guard let server = parts.authority?.cut(at: "@").after else { return self }
        var address = self
        address.parts.authority = server
        return address
    }

    /// The address with the login of one that led to it, if it may have that.
    func inheritingLogin(from source: WebAddress) -> WebAddress {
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
        pieces(between: " ").map(\.wordWithoutLogin).joined(separator: " ")
    }

    private var wordWithoutLogin: String {
        if let address = WebAddress(self) { return address.withoutLogin.text }
        guard let end = lastIndex(of: "@") else { return self }
        let start = self[..<end].firstRange(of: "://")?.upperBound ?? startIndex
        guard self[start..<end].contains(":") else { return self }
        return String(self[..<start] + self[index(after: end)...])
    }
}
