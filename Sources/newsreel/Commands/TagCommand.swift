import Library
import Reactive

extension Command {
    static let tag: Command = Command(
        name: "tag",
        summary: "Put a tag on stored articles, or take it off",
        parameters: [.tagName] + Parameter.selection + [.remove],
        alternatives: Parameter.selection,
        examples: ["later https://example.com/story", "later --remove --query 'tag:later is:read'"],
        run: tagArticles
    )

    @MainActor
    private static func tagArticles(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let typed = context.invocation[.tagName] else { throw .usage("Name a tag.", of: .tag) }
        let name: TagName
        do {
            name = try TagName(typed)
        } catch {
            throw .usage(error.message, of: .tag)
        }
        let isTagged = !context.invocation.has(.remove)
        return try context.apply(.tagged(isTagged, name)) { articles in
            isTagged ? "Tagged \(articles) #\(name.text)." : "Removed #\(name.text) from \(articles)."
        }
    }
}

extension Parameter {
    fileprivate static let tagName: Parameter = .required("NAME", .text, "The tag, such as later")
    fileprivate static let remove: Parameter = .flag("--remove", "Take the tag off them")
}
