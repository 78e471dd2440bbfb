import Library
import Reactive

/// Renames a folder, merges it into another by giving it that one's name, or removes it.
package final class FolderFormViewModel: FormViewModel {
    private let path: [String]
    private let others: [[String]]
    private let feedEdits: FeedEditStore

    init(_ path: [String], folders: [[String]], feedEdits: FeedEditStore) {
        self.path = path
        self.feedEdits = feedEdits
        others = folders.filter { $0 != path }
        let name = FolderPath.written(path)
        super.init(title: "Edit the folder \(name)", values: [.name: name, .fate: "keep"], focus: .name)
    }

    package override var fields: [FormField] {
        let name = FormField(
            id: .name, kind: .text(placeholder: "Local/Quay"),
            help: "Another folder's name merges the two. Local/Quay is inside Local.",
            suggestions: others.filter { !$0.starts(with: path) }.map(FolderPath.written))
        let fate = FormField(
            id: .fate, kind: .choice(["keep", "remove"]), help: "Removing a folder unfollows none of its feeds.")
        return [name, fate]
    }

    package override var verb: String {
        if isRemoving { return "remove" }
        return mergeTarget == nil ? "rename" : "merge"
    }

    package override var consequence: String? {
        guard isRemoving else {
            return mergeTarget.map {
                "There is a folder \($0) already. \(FolderPath.written(path)) will be merged into it."
            }
        }
        let place = path.count > 1 ? "into \(FolderPath.written(path.dropLast()))" : "to the top"
        return "The folder will be removed. Its feeds stay followed, and all that it holds moves up \(place)."
    }

    private var isRemoving: Bool { isChanged(.fate) }

    /// The folder that has the typed name already, if another does.
    private var mergeTarget: String? {
        let typed = FolderPath.parse(self[.name])
        guard isChanged(.name) else { return nil }
        return others.map(FolderPath.written).first { FolderPath.parse($0) == typed }
    }

    override func save() throws(Refusal) -> AnyPublisher<Void, Refusal> {
        if isRemoving {
            feedEdits.removeFolder(path)
        } else if isChanged(.name) {
            guard let target = try read(.name, as: TypedValue.folder) else {
                throw Refusal(field: .name, message: "A folder needs a name. To do without it, choose remove below.")
            }
            feedEdits.renameFolder(path, to: target, isMerge: mergeTarget != nil)
        }
        return try super.save()
    }
}

extension FormField.ID {
    fileprivate static let name: Self = Self("Name")
    fileprivate static let fate: Self = Self("Folder")
}
