import Feeds
import ViewModels

extension ListScreen {
    /// Any failure that leaves no rows is an alert. With rows, only one that the reader must act on is, until closed.
    var alert: Alert? {
        guard let error = model.error else { return nil }
        var offers: [(command: Command, text: String)] = [(.refresh, "try again")]
        if error.service.key != nil {
            offers += [(.doWithoutKey, "use the keyless sources"), (.enterKey, "paste a key")]
        }
        if model.rows.isEmpty { return Alert(error: error, offers: offers) }
        return isBannerShown ? Alert(error: error, offers: offers + [(.back, "close")]) : nil
    }

    func keyAction(for command: Command) -> Action? {
        let context = presenter.context
        let keys = context.services.keys
        switch (command, model.error?.service) {
        case (.enterKey, _) where keys.acceptsKeys:
            let service = context.navigator.app.tab.keyedService
            return Action { context.show(PromptDialog.key(for: service, context: context)) }
        case (.doWithoutKey, let service?) where service.key != nil:
            return Action { keys.doWithout(service) }
        case (.back, let service?) where isBannerShown:
            return Action { keys.acknowledge(service) }
        default:
            return nil
        }
    }

    private var isBannerShown: Bool {
        guard let error = model.error, error.service.key != nil, !model.rows.isEmpty else { return false }
        return error.kind != .offline && !presenter.context.services.keys.acknowledged.contains(error.service)
    }
}
