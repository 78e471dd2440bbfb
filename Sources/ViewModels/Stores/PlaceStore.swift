import Library
import Providers

/// The places whose weather the user has saved.
package final class PlaceStore: ShelfStore<Place> {
    init(library: Library, edits: EditQueue) {
        super.init(Shelf("places"), library: library, edits: edits)
    }

    /// Reads the places in the order that they were saved, once any waiting change has been written.
    func readSettled() -> Library.Call<[Place]> {
        edits.settled.flatMap { [places = read()] in places }.map { $0.reversed() }
    }

    func toggle(_ place: Place) {
        let isSaved = contains(place)
        setKept(!isSaved, place, summary: "\(isSaved ? "Removed" : "Saved") \(place.name)")
    }

    /// Saves places with no notice and no undo, for the sample to start with.
    package func seed(with places: [Place]) {
        for place in places { edits.run(library.setKept(true, place, on: shelf)) }
    }
}
