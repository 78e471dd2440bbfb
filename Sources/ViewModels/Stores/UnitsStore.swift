import Feeds
import Library
import Providers
import Reactive

/// The units in force: the user's last switch, or else the setting, or else what is usual in their country.
@MainActor
package final class UnitsStore: ObservableObject {
    /// Its JSON is part of the library's stored format.
    struct Switch: Codable, Identifiable {
        var units: Units
        /// The setting at the time. Changing that afterwards is the later word.
        var setting: Units?

        var id: String { "weather" }
    }

    private static let shelf: Shelf<Switch> = Shelf("units")

    @Published package private(set) var current: Units

    private let setting: Units?
    private let usual: Units
    private let library: Library
    private let edits: EditQueue
    private var reading: AnyCancellable?

    init(setting: Units?, region: Region, library: Library, edits: EditQueue) {
        self.setting = setting
        self.library = library
        self.edits = edits
        usual = setting ?? Units(usualIn: region)
        current = usual
        reading = stored.sink { [unowned self] in current = $0 }
    }

    /// Reads the units from the library, for a command that cannot print twice.
    var stored: AnyPublisher<Units, Never> {
        library.items(on: Self.shelf)
            .replaceError(with: [])
            .map { [setting, usual] in $0.first { $0.setting == setting }?.units ?? usual }
    }

    package func toggle() {
        reading = nil
        current = current.other
        edits.run(library.setKept(true, Switch(units: current, setting: setting), on: Self.shelf))
    }
}
