import Library
import Providers
import Reactive

/// The units in force: the user's last switch, or else the setting, or else what is usual in their country.
@MainActor
final class UnitsStore {
    /// The units that the user last switched to. Its JSON is part of the library's stored format.
    struct Override: Codable, Identifiable {
        var units: Units
        /// The setting at the time. If that has changed since, it wins.
        var setting: Units?

        var id: String { "weather" }
    }

    private static let shelf: Shelf<Override> = Shelf("units")

    @Published private(set) var current: Units

    private let setting: Units?
    private let usual: Units
    private let library: Library
    private let edits: EditQueue
    private var loading: AnyCancellable?

    init(setting: Units?, region: Region, library: Library, edits: EditQueue) {
        self.setting = setting
        self.library = library
        self.edits = edits
        usual = setting ?? Units(usualIn: region)
        current = usual
    }

    /// Reads the last switch into `current`, the first time that a screen needs it.
    func load() {
        loading = loading ?? read().sink { [unowned self] in current = $0 }
    }

    /// Reads the units once. A command waits for this, because it cannot print twice.
    func read() -> AnyPublisher<Units, Never> {
        library.items(on: Self.shelf)
            .replaceError(with: [])
            .map { [setting, usual] in $0.first { $0.setting == setting }?.units ?? usual }
    }

    func toggle() {
        loading?.cancel()
        current = current.other
        edits.run(library.setKept(true, Override(units: current, setting: setting), on: Self.shelf))
    }
}
