import Feeds
import ViewModels

/// How a view leads somewhere else. It can ask for a route, and nothing more.
@MainActor
struct Router {
    private let navigate: @MainActor (Route) -> Void

    init(_ navigate: @escaping @MainActor (Route) -> Void) {
        self.navigate = navigate
    }

    func go(to route: Route) {
        navigate(route)
    }

    func action(_ hint: String? = nil, to route: Route) -> Action {
        Action(hint) { go(to: route) }
    }

    /// The actions that hand an item to a program of the user's.
    func action(for command: KeyCommand, handing item: CommandItem) -> Action? {
        switch command {
        case .user(let name): action(to: .userCommand(name, on: [item]))
        case .pipe: action(to: .pipe([item]))
        default: nil
        }
    }

    /// The actions that open a link in the browser and copy it, for anything that has a link.
    func action(for command: KeyCommand, link: WebAddress?) -> Action? {
        guard let link else { return nil }
        return switch command {
        case .openInBrowser: action("browser", to: .browser(link))
        case .copyLink: action("copy", to: .clipboard(.web(link)))
        default: nil
        }
    }
}
