/// The kinds of element in which an article's own paragraphs are set: each kind that holds at least a quarter as
/// much prose as the commonest.
struct Flow {
    private struct Setting: Hashable {
        var name: String
        var parentName: String
        var parentClass: String?
        var ownClass: String?
    }

    private let tree: HTMLTree
    private let settings: Set<Setting>

    init(of paragraphs: [Paragraph], in tree: HTMLTree) {
        var prose: [Setting: Int] = [:]
        for paragraph in paragraphs {
            prose[Self.setting(of: paragraph, in: tree), default: 0] += paragraph.measure.prose
        }
        let most = prose.values.max() ?? 0
        settings = Set(prose.filter { $0.value * 4 >= most }.keys)
        self.tree = tree
    }

    func contains(_ paragraph: Paragraph) -> Bool {
        settings.contains(Self.setting(of: paragraph, in: tree))
    }

    /// Authors style their paragraphs, so the class of a `p` says nothing of whose it is.
    private static func setting(of paragraph: Paragraph, in tree: HTMLTree) -> Setting {
        let (block, parent) = (tree[paragraph.block], tree[tree[paragraph.block].parent])
        return Setting(
            name: block.name, parentName: parent.name, parentClass: parent.tokens(of: "class").first,
            ownClass: block.name == "p" ? nil : block.tokens(of: "class").first)
    }
}
