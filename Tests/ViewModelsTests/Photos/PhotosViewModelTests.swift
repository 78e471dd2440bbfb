import Providers
import Testing

@testable import ViewModels

@MainActor
struct PhotosViewModelTests {
    private let bench = SampleBench()
    private let photos: PhotosViewModel

    init() {
        photos = bench.show(bench.container.makePhotos())
    }

    @Test func aKeyPutsItsProviderFirst() {
        #expect(photos.choices == [.provider(.picsum), .saved])
        #expect(SampleBench(keys: [.unsplash: "k"]).container.makePhotos().choice == .provider(.unsplash))
    }

    @Test func commonsAnswersASearchOfPicsum() {
        photos.query = "harbour"
        bench.wait()
        #expect(Set(photos.rows.map(\.provider)) == [.commons] && photos.credits == [.wikimediaCommons])
    }

    @Test func aSlowTypistSpendsOneRequest() {
        for length in 1...7 {
            photos.query = String("harbour".prefix(length))
            bench.wait(.milliseconds(800))
        }
        bench.wait()
        #expect(bench.requests(to: "commons.wikimedia.org").count == 1)
    }

    @Test func savedPhotosAreMarkedListedAndCredited() throws {
        let photo = try #require(photos.selectedRow)
        photos.toggleSaved(photo)
        photos.choose(.saved)
        #expect(photos.isSaved(photo) && photos.rows == [photo] && photos.credits == [.picsum])
    }

    @Test func theViewerMovesThroughTheGridAndOutlastsItsPhotoLeaving() {
        let (first, second) = (photos.rows[0], photos.rows[1])
        let viewer = bench.container.makePhotoViewer(for: first, in: photos)
        viewer.move(by: -1)
        viewer.move(by: 1)
        #expect(viewer.photo == second && photos.selection == 1 && viewer.neighbours == [photos.rows[2], first])

        photos.choose(.saved)
        #expect(viewer.photo == second && viewer.index == nil)
    }
}
