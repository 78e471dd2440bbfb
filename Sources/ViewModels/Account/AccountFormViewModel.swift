import Feeds
import Library
import Reactive
import Sync

/// Sets up the account, or gives it a new password.
package final class AccountFormViewModel: FormViewModel {
    private let followedCount: Int
    private let isNew: Bool
    private let store: AccountStore
    private let notices: NoticeStore

    init(_ account: Account?, followedCount: Int, store: AccountStore, notices: NoticeStore) {
        self.followedCount = followedCount
        self.store = store
        self.notices = notices
        isNew = account == nil
        var values: [FormField.ID: String] = [.kind: (account?.kind ?? .freshRSS).rawValue]
        (values[.address], values[.user]) = (account?.address.text, account?.user)
        if case .command(let command) = account?.password { values[.command] = command }
        super.init(
            title: isNew ? "Sync with a server" : "Log in again", values: values, focus: isNew ? .kind : .password)
    }

    private var kind: Account.Kind { Account.Kind(rawValue: self[.kind]) ?? .freshRSS }

    package override var fields: [FormField] {
        let feeds = followedCount == 1 ? "Your feed is" : "Your \(followedCount.grouped) feeds are"
        let upload = followedCount > 0 && isNew ? "\(feeds) uploaded if missing there, and your marks are added. " : ""
        return [
            FormField(
                id: .kind, kind: .choice(Account.Kind.allCases.map(\.rawValue)),
                help: upload + "Nothing is removed from either side."),
            FormField(id: .address, kind: .text(placeholder: "https://rss.example.org"), help: kind.addressAdvice),
            FormField(id: .user, kind: .text(placeholder: ""), help: "Your user name on the server."),
            FormField(id: .password, kind: .secret(placeholder: ""), help: kind.passwordAdvice),
            FormField(
                id: .command, kind: .text(placeholder: "pass show rss"),
                help: "A command that prints the password, so that it need not be stored. It gets no terminal."),
        ]
    }

    package override var verb: String { "log in" }

    package override var consequence: String? {
        if state == .saving { return "Logging in…" }
        guard focus != .kind, focus != .address, let address = try? TypedValue.server(self[.address], of: kind) else {
            return nil
        }
        return Account(kind: kind, address: address, user: "", password: nil).warning
    }

    override func save() throws(Refusal) -> AnyPublisher<Void, Refusal> {
        let address = try read(.address) { [kind] typed throws(BadValue) in try TypedValue.server(typed, of: kind) }
        let account = Account(
            kind: kind, address: address, user: try read(.user, as: TypedValue.accountUser), password: try password())
        let passwordField: FormField.ID = self[.password].isEmpty ? .command : .password
        return store.add(account)
            .mapError { Refusal(field: [.login: passwordField, .address: .address][$0.kind], message: $0.message) }
            .map { [store, notices] in
                notices.post("Logged in to \(account.name)")
                store.sync(.everything).runToEnd { _ in }
            }
    }

    /// A password that is typed takes the place of a command that was there before.
    private func password() throws(Refusal) -> Account.Password {
        let hasCommand = !self[.command].trimmed.isEmpty
        if hasCommand, self[.password].isEmpty { return try read(.command, as: TypedValue.passwordCommand) }
        guard !hasCommand || !isChanged(.command) else {
            throw Refusal(field: .command, message: "Give a password or a command, and not both.")
        }
        return try read(.password, as: TypedValue.accountPassword)
    }
}

extension FormField.ID {
    fileprivate static let kind: Self = Self("Server")
    fileprivate static let address: Self = Self("Address")
    fileprivate static let user: Self = Self("User")
    fileprivate static let password: Self = Self("Password")
    fileprivate static let command: Self = Self("or command")
}
