/// Follows stored properties to find the application's objects, and holds each weakly to see whether it goes.
/// One that a closure alone keeps alive cannot be found any more, but is still counted from when it could be.
@MainActor
final class Census {
    private struct Sighting {
        weak var object: AnyObject?
        let kind: String
    }

    private static let countedModules: [String] = ["Reactive.", "ViewModels.", "TUI.", "Library."]
    /// Bulky values that hold no objects.
    private static let plainData: [String] = [
        "Feeds.", "Foundation", "Pictures.", "Sample.", "Library.ArticleRow", "Swift.UInt", "Swift.String",
        "TUI.Canvas",
        "TUI.Cell", "TUI.Line", "TUI.Prose", "TUI.Span",
    ]

    private var sightings: [ObjectIdentifier: Sighting] = [:]
    private var kinds: [ObjectIdentifier: (name: String, isPlain: Bool)] = [:]
    /// Every kind that has been seen, without generic arguments.
    private(set) var kindsSeen: Set<String> = []

    /// How many of each kind are alive.
    var living: [String: Int] {
        sightings.values.filter { $0.object != nil }.reduce(into: [:]) { $0[$1.kind, default: 0] += 1 }
    }

    func survey(_ root: Any) {
        var visited: Set<ObjectIdentifier> = []
        var pending: [Any] = [root]
        while let value = pending.popLast() {
            let kind = kind(of: type(of: value))
            guard !kind.isPlain else { continue }
            let mirror = Mirror(reflecting: value)
            if mirror.displayStyle == .class {
                let object = value as AnyObject
                guard visited.insert(ObjectIdentifier(object)).inserted else { continue }
                note(object, kind: kind.name)
            }
            pending += sequence(first: mirror, next: \.superclassMirror).flatMap(\.children).map(\.value)
        }
    }

    private func note(_ object: AnyObject, kind: String) {
        guard Self.countedModules.contains(where: kind.hasPrefix) else { return }
        sightings[ObjectIdentifier(object)] = Sighting(object: object, kind: kind)
        kindsSeen.insert(kind)
    }

    private func kind(of type: Any.Type) -> (name: String, isPlain: Bool) {
        if let known = kinds[ObjectIdentifier(type)] { return known }
        let name = String(reflecting: type)
        let element = name.trimmingPrefix("Swift.Array<")
        let isPlain = !(type is AnyClass) && Self.plainData.contains(where: element.hasPrefix)
        let kind = (name: String(name.prefix { $0 != "<" }), isPlain: isPlain)
        kinds[ObjectIdentifier(type)] = kind
        return kind
    }
}
