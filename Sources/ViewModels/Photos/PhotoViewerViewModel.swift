import Providers
import Reactive

/// One open photo. Moving on from it moves through the grid beneath.
@MainActor
package final class PhotoViewerViewModel: ObservableObject {
    /// The open photo. It stays on the screen even when it leaves the grid, as it does on being unsaved.
    @Published package private(set) var photo: Photo

    package let grid: PhotosViewModel

    /// Where the photo stands in the grid, while it is there.
    package var index: Int? { grid.rows.firstIndex { $0.id == photo.id } }
    /// The photos that a key would turn to, the likelier first.
    package var neighbours: [Photo] { [1, -1].compactMap(indexOfNeighbour).map { grid.rows[$0] } }

    private let pictures: PictureLoader

    init(_ photo: Photo, in grid: PhotosViewModel, pictures: PictureLoader) {
        self.pictures = pictures
        self.photo = photo
        self.grid = grid
    }

    package func move(by offset: Int) {
        guard let neighbour = indexOfNeighbour(at: offset) else { return }
        photo = grid.rows[neighbour]
        grid.select(neighbour)
    }

    package func retry() {
        pictures.retryFailures()
    }

    private func indexOfNeighbour(at offset: Int) -> Int? {
        // A photo that has left the grid has given its place to the next.
        let wanted = index.map { $0 + offset } ?? grid.selection.map { $0 + min(0, offset) }
        return wanted.flatMap { grid.rows.indices.contains($0) ? $0 : nil }
    }
}
