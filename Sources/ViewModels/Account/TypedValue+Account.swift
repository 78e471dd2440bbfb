import Desktop
import Feeds
import Library
import Reactive
import Sync

extension TypedValue {
    /// The address of a server's API. What was typed is not repeated, because it may hold a password.
    package static func server(_ typed: String, of kind: Account.Kind) throws(BadValue) -> WebAddress {
        guard let site = TypedAddress(typed)?.address, let address = kind.apiAddress(at: site) else {
            throw BadValue("That is not a web address. \(kind.addressAdvice)")
        }
        guard site.login == nil else {
            throw BadValue("Leave the user name and password out of the address. They are asked for apart.")
        }
        return address
    }

    package static func accountUser(_ typed: String) throws(BadValue) -> String {
        guard let user = typed.trimmed.nonEmpty else { throw BadValue("Give your user name on the server.") }
        guard !user.hasControlCharacters else { throw BadValue("A user name cannot have a control character in it.") }
        return user
    }

    package static func accountPassword(_ typed: String) throws(BadValue) -> Account.Password {
        guard !typed.isEmpty else { throw BadValue("The password is empty.") }
        return .stored(try password(typed))
    }

    package static func passwordCommand(_ typed: String) throws(BadValue) -> Account.Password {
        do {
            _ = try CommandTemplate(typed, takesPlaceholders: false)
            return .command(typed)
        } catch {
            throw BadValue(error.message)
        }
    }
}
