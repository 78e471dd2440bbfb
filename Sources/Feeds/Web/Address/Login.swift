/// The user name and password that a server asks for.
package struct Login: Hashable, Sendable {
    package var user: String
    package var password: String

    package init(user: String, password: String) {
        self.user = user
        self.password = password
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

    /// The address with a login written before its host, which is how other readers take one.
    package func adding(_ login: Login) -> WebAddress {
        var address = withoutLogin
        let password = login.password.isEmpty ? "" : ":" + login.password.percentEncoded()
        address.parts.authority = login.user.percentEncoded() + password + "@" + (address.parts.authority ?? "")
        return address
    }
}
