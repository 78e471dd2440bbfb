import Library

@MainActor
final class ListStyleStore {
    init(library: Library, edits: EditQueue) {}
}
