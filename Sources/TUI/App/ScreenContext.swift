import Feeds
import ViewModels

/// What a screen needs in order to lead somewhere else.
@MainActor
struct ScreenContext {
    let services: Services
    /// The navigator owns every screen.
    unowned let navigator: Navigator

    var keymap: Keymap { navigator.keymap }

    func show(_ dialog: some DialogPresenter) {
        navigator.overlay = Dialog(dialog)
    }

    /// `o` and `y`, for anything that has a link.
    func action(for command: KeyCommand, link: WebAddress?) -> Action? {
        guard let link else { return nil }
        return switch command {
        case .openInBrowser: Action("browser") { navigator.links.open(link) }
        case .copyLink: Action("copy") { navigator.links.copy(link) }
        default: nil
        }
    }
}
