import Feeds
import Reactive

extension Command {
    static let open: Command = Command(
        name: "open",
        summary: "Open the application at an article, or at a thread of Hacker News",
        parameters: [.page],
        examples: ["https://example.com/story", "'https://news.ycombinator.com/item?id=8863'"],
        run: openPage
    )

    @MainActor
    private static func openPage(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let typed = context.invocation[.page] else {
            throw .usage("Give the address of an article, or of a thread on Hacker News.", of: .open)
        }
        guard let address = address(typed) else {
            let shown = typed.withoutLogins.shortened(to: 200)
            throw .usage("\"\(shown)\" is not a web address, such as https://example.com/story.", of: .open)
        }
        if address.host == "news.ycombinator.com", address.path == "/item", address.discussionID ?? 0 < 1 {
            throw .usage("A thread's address ends in its number, as in news.ycombinator.com/item?id=8863.", of: .open)
        }
        return try runApplication(context, opening: address)
    }

    /// The scheme may be left out, but then a lone word is more likely a slip than a machine's name.
    private static func address(_ typed: String) -> WebAddress? {
        guard let address = TypedAddress(typed)?.address else { return nil }
        return typed.contains("://") || address.host.contains(".") ? address : nil
    }
}

extension Parameter {
    fileprivate static let page: Parameter = .required(
        "URL", .text, "A web page, or a story or a comment on Hacker News")
}
