import Feeds

/// Asks whose API key is about to be pasted, on a tab that more than one service can add to.
@MainActor
struct ServiceChoiceDialog: DialogPresenter {
    let title: String = "Paste a key"
    let services: [Service]
    let router: Router

    var items: [DialogItem] {
        services.map { service in
            let choose = router.action("choose", to: .apiKey([service]))
            let detail = service.apiKey.map { Line($0.signUpPage, style: .dim) }
            return DialogItem(id: service.name, title: Line(service.name), detail: detail) {
                $0 == .open ? choose : nil
            }
        }
    }
}
