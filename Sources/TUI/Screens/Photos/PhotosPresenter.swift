import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// Photos in a grid.
@MainActor
struct PhotosPresenter: GridPresenter {
    let model: ListViewModel<PhotoShelf>
    let context: ScreenContext

    var gridAspect: Double? { 4.0 / 3 }
    var otherChanges: AnyPublisher<Void, Never> { context.services.album.allChanges }

    var wording: ListWording {
        let prompt =
            switch model.choice {
            case .saved: "Search saved photos"
            case .provider(.picsum): "Search \(Service.wikimediaCommons.name)"
            case .provider(let provider): "Search \(provider.service.name)"
            }
        return ListWording(
            singular: "photo", plural: "photos", searchPrompt: prompt,
            whenEmpty: model.choice == .saved
                ? context.keymap.say("Nothing saved yet.", "Press \(.save) on any photo.")
                : context.keymap.say("No photos here.", "Press \(.search) to search."))
    }

    func title(of choice: PhotoShelf.Choice) -> String {
        switch choice {
        case .provider(let provider): provider.service.name
        case .saved: "Saved"
        }
    }

    func tile(for photo: Photo) -> Tile {
        let album = context.services.album
        // The mark comes first, where a long name cannot push it out.
        let mark = album.fetching.contains(photo.id) ? "↓ " : album.shelf.contains(photo) ? "★ " : ""
        let credit = [photo.photographer ?? photo.provider.service.name, photo.licence].dotted
        return Tile(
            picture: photo.thumbnail, title: photo.title, facts: Line(mark, style: .accent) + Line(credit, style: .dim))
    }

    func action(for command: KeyCommand, on photo: Photo?) -> Action? {
        guard let photo else { return nil }
        guard command == .open else { return context.action(for: command, on: photo) }
        return Action("view") { context.navigator.push(PhotoViewerScreen(photo, in: model, context: context)) }
    }
}

extension ScreenContext {
    /// What can be done to a photo, in the grid or on its own.
    func action(for command: KeyCommand, on photo: Photo) -> Action? {
        let album = services.album
        return switch command {
        case .save: Action(album.shelf.contains(photo) ? "unsave" : "save") { album.toggleSaved(photo) }
        case .download: Action("download") { album.download(photo) }
        default: action(for: command, link: photo.link)
        }
    }
}

extension PhotoStore {
    var allChanges: AnyPublisher<Void, Never> { changes.merge(with: shelf.changes) }
}
