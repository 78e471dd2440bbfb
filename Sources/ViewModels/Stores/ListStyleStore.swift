import Library
import Reactive

/// How the user left each list of articles. A change holds at once, and is written behind it.
@MainActor
final class ListStyleStore {
    private static let shelf: Shelf<ListStyle> = Shelf("list styles")
    /// Beyond this many lists, those whose style has stood the longest forget it.
    private static let limit: Int = 5_000

    private let library: Library
    private let edits: EditQueue
    private let styles: CurrentValueSubject<[String: ListStyle], Never> = CurrentValueSubject([:])
    private let isLoading: CurrentValueSubject<Bool, Never> = CurrentValueSubject(false)
    private var hasStartedLoading: Bool = false

    init(library: Library, edits: EditQueue) {
        self.library = library
        self.edits = edits
    }

    var changes: AnyPublisher<Void, Never> { styles.dropFirst().map { _ in } }

    /// Emits once the styles are known.
    var loaded: AnyPublisher<Void, Never> { isLoading.filter { !$0 }.first().map { _ in } }

    /// This waits to be asked, so that a command never opens the library in vain.
    func startLoading() {
        guard !hasStartedLoading else { return }
        hasStartedLoading = true
        isLoading.send(true)
        library.items(on: Self.shelf).replaceError(with: []).runToEnd { [self] result in
            styles.send(Dictionary(result.get().map { ($0.id, $0) }) { first, _ in first })
            isLoading.send(false)
        }
    }

    /// What was chosen for the list, or else for the nearest list around it.
    func value<Value>(_ trait: KeyPath<ListStyle, Value?>, of section: NewsSection?) -> Value? {
        guard let section else { return nil }
        return styles.value[section.styleID]?[keyPath: trait] ?? value(trait, of: section.parent)
    }

    /// A list that is set to what it would have anyway goes back to following the list around it.
    func set<Value: Equatable>(
        _ trait: WritableKeyPath<ListStyle, Value?>, of section: NewsSection, to chosen: Value, usually usual: Value
    ) {
        let inherited = value(trait, of: section.parent) ?? usual
        update(section) { $0[keyPath: trait] = chosen == inherited ? nil : chosen }
    }

    func isFolded(_ path: [String]) -> Bool {
        styles.value[NewsSection.folder(path).styleID]?.isFolded == true
    }

    func setFolded(_ isFolded: Bool, _ path: [String]) {
        update(.folder(path)) { $0.isFolded = isFolded ? true : nil }
    }

    /// Gives a renamed folder, and those inside it, the styles that they had. The old names keep theirs for an undo.
    func copy(folder path: [String], to target: [String]) {
        let (old, new) = (NewsSection.folder(path).styleID, NewsSection.folder(target).styleID)
        for var style in styles.value.values where (style.id + "\n").hasPrefix(old + "\n") {
            style.id = new + style.id.dropFirst(old.count)
            store(style)
        }
    }

    private func update(_ section: NewsSection, _ change: (inout ListStyle) -> Void) {
        var style = styles.value[section.styleID] ?? ListStyle(id: section.styleID)
        change(&style)
        store(style)
    }

    private func store(_ style: ListStyle) {
        styles.value[style.id] = style
        edits.run(library.addRecent(style, on: Self.shelf, keeping: Self.limit), backlog: .readMarks)
    }
}
