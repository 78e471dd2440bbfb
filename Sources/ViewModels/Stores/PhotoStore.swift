import Desktop
import FoundationEssentials
import Library
import Pictures
import Providers
import Reactive

/// The photos that the user keeps, by saving them in the library or by downloading their files.
final class PhotoStore: ShelfStore<Photo> {
    private typealias File = (data: Data, isReduced: Bool)

    /// The photos whose files are on their way to the download folder.
    @Published private var downloadingIDs: Set<Photo.ID> = []
    /// The photos whose copies are on their way, and whether each is still to be saved.
    @Published private var pendingSaves: [Photo.ID: Bool] = [:]

    private let pictures: PictureLoader
    private let copies: PixabayCopies
    private let downloadFolder: DownloadFolder?
    private let unsplash: () -> Unsplash
    private let notices: NoticeStore
    private let worker: any Worker
    private var sweep: AnyCancellable?

    init(
        library: Library, edits: EditQueue, pictures: PictureLoader, copies: PixabayCopies,
        downloadFolder: DownloadFolder?, unsplash: @escaping () -> Unsplash, notices: NoticeStore, worker: any Worker
    ) {
        self.pictures = pictures
        self.copies = copies
        self.downloadFolder = downloadFolder
        self.unsplash = unsplash
        self.notices = notices
        self.worker = worker
        super.init(Shelf("photos"), library: library, edits: edits)

        // The copy of an unsaved photo waits for the next launch, in case of an undo.
        sweep = oldestFirst.first().flatMap { copies.sweep(keeping: $0.map(\.file)) }.sink {}
    }

    /// The photos whose files are on their way, for either reason.
    var awaitedIDs: AnyPublisher<Set<Photo.ID>, Never> {
        $downloadingIDs.combineLatest($pendingSaves).map { downloads, saves in
            downloads.union(saves.filter(\.value).keys)
        }
    }

    func toggleSaved(_ photo: Photo) {
        if let isWanted = pendingSaves[photo.id] {
            pendingSaves[photo.id] = !isWanted
        } else if let saved = item(withID: photo.id) {
            if saved.expires { copies.release(saved.file).runToEnd { _ in } }
            setKept(false, saved, summary: "No longer saved")
        } else if photo.expires {
            saveWithCopy(photo)
        } else {
            save(photo)
        }
    }

    func download(_ photo: Photo) {
        guard let downloadFolder, downloadingIDs.insert(photo.id).inserted else { return }
        // A saved copy outlives the addresses that a list came with.
        let photo = item(withID: photo.id) ?? photo
        let written = fetchBestFile(of: photo).mapError { $0 as any Error }
            .flatMap { [worker] file in
                worker.run { Result { (try downloadFolder.write(picture: file.data, of: photo), file.isReduced) } }
            }
            .map { [self] path, isReduced in
                notices.post("Downloaded \(isReduced ? "a smaller copy " : "")to \(path)")
                reportUse(of: photo)
            }
            .handleEvents(receiveCompletion: { [self] _ in downloadingIDs.remove(photo.id) })
        edits.download(written) { "Not downloaded. \(Self.cause(of: $0))" }
    }

    /// The copy comes first, so that nothing is called saved that will be gone tomorrow.
    private func saveWithCopy(_ photo: Photo) {
        pendingSaves[photo.id] = true
        let saved = pictures.file(at: photo.file).mapError { $0 as any Error }
            .flatMap { [copies] in copies.keep($0, from: photo.file) }
            .map { [self] in
                if pendingSaves[photo.id] == true { save(photo.reducedToFile) }
            }
            .handleEvents(receiveCompletion: { [self] _ in pendingSaves[photo.id] = nil })
        edits.download(saved) { "Not saved. \(Self.cause(of: $0))" }
    }

    private func save(_ photo: Photo) {
        setKept(true, photo, summary: "Saved")
        reportUse(of: photo)
    }

    private func reportUse(of photo: Photo) {
        if photo.provider == .unsplash { unsplash().reportUse(of: photo).runToEnd { _ in } }
    }

    /// An original can be too large, or a TIFF. The picture that was on the screen then stands in for it.
    private func fetchBestFile(of photo: Photo) -> AnyPublisher<File, PictureError> {
        pictures.file(at: photo.file).map { (data: $0, isReduced: false) }
            .catch { [pictures] error -> AnyPublisher<File, PictureError> in
                guard error == .tooManyBytes || error == .unknownFormat, photo.picture != photo.file else {
                    return Fail(error: error).eraseToAnyPublisher()
                }
                return pictures.file(at: photo.picture).map { (data: $0, isReduced: true) }
            }
    }

    private static func cause(of error: any Error) -> String {
        (error as? PictureError)?.message ?? (error as? DownloadFolder.Failure)?.message
            ?? "Its copy could not be written beside the library."
    }
}

extension DownloadFolder {
    fileprivate func write(picture data: Data, of photo: Photo) throws -> String {
        guard let format = PictureFormat(data) else { throw PictureError.unknownFormat }
        return try write(data, named: photo.fileName, extension: format.fileExtension)
    }
}
