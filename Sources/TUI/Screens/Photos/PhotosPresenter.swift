import Feeds
import Providers
import ViewModels

/// Photos in a grid.
@MainActor
struct PhotosPresenter: GridPresenter {
    let viewModel: PhotosViewModel
    let router: Router

    var gridAspect: Double? { 4.0 / 3 }

    var wording: ListWording {
        let prompt =
            switch viewModel.choice {
            case .saved: "Search saved photos"
            case .provider(.picsum): "Search \(Service.wikimediaCommons.name)"
            case .provider(let provider): "Search \(provider.service.name)"
            }
        return ListWording(
            singular: "photo", plural: "photos", searchPrompt: prompt,
            whenEmpty: viewModel.choice == .saved
                ? ("Nothing saved yet.", "Press \(.save) on any photo.")
                : ("No photos here.", "Press \(.search) to search."))
    }

    func title(of choice: PhotosViewModel.Choice) -> String {
        switch choice {
        case .provider(let provider): provider.service.name
        case .saved: "Saved"
        }
    }

    func tile(for photo: Photo) -> Tile {
        // The mark comes first, where a long name cannot push it out.
        let savedMark = viewModel.isSaved(photo) ? "★ " : ""
        let mark = viewModel.isDownloading(photo) ? "↓ " : savedMark
        let credit = [photo.photographer ?? photo.provider.service.name, photo.licence].dotted
        return Tile(
            picture: photo.thumbnail, title: photo.title, facts: Line(mark, style: .accent) + Line(credit, style: .dim))
    }

    func action(for command: KeyCommand, on photo: Photo?) -> Action? {
        guard let photo else { return nil }
        return switch command {
        case .open: router.action("view", to: .photo(photo, in: viewModel))
        case .save: Action(viewModel.isSaved(photo) ? "unsave" : "save") { viewModel.toggleSaved(photo) }
        case .download: Action("download") { viewModel.download(photo) }
        default: router.action(for: command, link: photo.link)
        }
    }
}
