import Desktop
import Feeds
import FoundationEssentials
import Library
import Pictures
import Providers
import Reactive

/// What the user does to keep a photo: saving it in the library, or downloading its file.
@MainActor
package final class PhotoStore: ObservableObject {
    /// The photos whose files are on their way.
    @Published package private(set) var fetching: Set<Photo.ID> = []

    package let shelf: ShelfStore<Photo>
    private unowned let services: Services

    init(services: Services) {
        self.services = services
        shelf = ShelfStore(.photos, library: services.library, edits: services.edits)
        services.runErrand(
            shelf.$items.compactMap { $0 }.first().flatMap { [copies = services.pixabayCopies] saved in
                copies.sweep(keeping: saved.map(\.file))
            })
    }

    package func toggleSaved(_ photo: Photo) {
        if let saved = shelf.items?.first(where: { $0.id == photo.id }) {
            if saved.expires { services.runErrand(services.pixabayCopies.release(saved.file)) }
            services.edits.perform(services.library.setKept(false, saved, on: .photos), summary: "No longer saved")
        } else if photo.expires {
            // The copy comes first, so that nothing is called saved that will be gone tomorrow.
            let copy = services.pictures.file(at: photo.file).mapError { $0 as any Error }
                .flatMap { [services] in services.pixabayCopies.keep($0, from: photo.file) }
            fetch(copy, of: photo, failing: "Not saved.") { [self] in save(photo.reducedToFile) }
        } else {
            save(photo)
        }
    }

    package func download(_ photo: Photo) {
        guard let folder = services.downloadFolder else { return }
        // A saved copy outlives the addresses that a list came with.
        let photo = shelf.items?.first { $0.id == photo.id } ?? photo
        let written = bestFile(of: photo).mapError { $0 as any Error }
            .flatMap { [worker = services.worker] file in
                worker.run {
                    Result {
                        guard let format = PictureFormat(file.data) else { throw PictureError.unknownFormat }
                        return (
                            try folder.write(file.data, named: photo.fileName, extension: format.fileExtension),
                            file.isReduced
                        )
                    }
                }
            }
        fetch(written, of: photo, failing: "Not downloaded.") { [self] path, isReduced in
            services.notices.post("Downloaded \(isReduced ? "a smaller copy " : "")to \(path)")
            reportUse(of: photo)
        }
    }

    private func save(_ photo: Photo) {
        services.edits.perform(services.library.setKept(true, photo, on: .photos), summary: "Saved")
        reportUse(of: photo)
    }

    private func reportUse(of photo: Photo) {
        if photo.provider == .unsplash { services.runErrand(services.unsplash.reportUse(of: photo)) }
    }

    /// An original can be too large, or a TIFF. The picture that was on the screen then stands in for it.
    private func bestFile(of photo: Photo) -> AnyPublisher<(data: Data, isReduced: Bool), PictureError> {
        let pictures = services.pictures
        return pictures.file(at: photo.file).map { (data: $0, isReduced: false) }
            .catch { error -> AnyPublisher<(data: Data, isReduced: Bool), PictureError> in
                guard error == .tooManyBytes || error == .unknownFormat, photo.picture != photo.file else {
                    return Fail(error: error).eraseToAnyPublisher()
                }
                return pictures.file(at: photo.picture).map { (data: $0, isReduced: true) }
            }
    }

    /// Does nothing while the photo's file is already on its way.
    private func fetch<Value>(
        _ work: AnyPublisher<Value, any Error>, of photo: Photo, failing verdict: String,
        then finish: @escaping (Value) -> Void
    ) {
        guard fetching.insert(photo.id).inserted else { return }
        services.runErrand(
            work.results().map { [self] result in
                fetching.remove(photo.id)
                switch result {
                case .success(let value): finish(value)
                case .failure(let error): services.notices.post("\(verdict) \(Self.cause(of: error))", isFailure: true)
                }
            })
    }

    private static func cause(of error: any Error) -> String {
        (error as? PictureError)?.message ?? (error as? DownloadFolder.Failure)?.message
            ?? "Its copy could not be written beside the library."
    }
}

extension Shelf<Photo> {
    static var photos: Shelf { Shelf("photos") }
}
