import Feeds

/// Asks whose key is about to be pasted, on a tab that more than one service can add to.
@MainActor
struct ServiceChoiceDialog: DialogPresenter {
    let title: String = "Paste a key"
    let services: [Service]
    let context: ScreenContext

    func items(for text: String) -> [DialogItem] {
        services.map { service in
            let choose = Action("choose") { context.show(PromptDialog.key(for: service, context: context)) }
            let detail = service.apiKey.map { Line($0.signUpPage, style: .dim) }
            return DialogItem(id: service.name, title: Line(service.name), detail: detail) {
                $0 == .open ? choose : nil
            }
        }
    }
}

extension ScreenContext {
    /// Asks for a key to one of the tab's services: straight away if there is just one, or one of them has failed.
    func keyAction(after error: ServiceError?) -> Action? {
        let all = navigator.app.tab.keyedServices
        guard services.keys.acceptsKeys, let first = all.first else { return nil }
        return Action {
            if let service = all.count == 1 ? first : all.first(where: { $0 == error?.service }) {
                show(PromptDialog.key(for: service, context: self))
            } else {
                show(ServiceChoiceDialog(services: all, context: self))
            }
        }
    }
}
