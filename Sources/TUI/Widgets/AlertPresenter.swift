import Feeds
import ViewModels

/// What a screen shows and offers when its service has failed.
@MainActor
struct AlertPresenter {
    let error: ServiceError?
    let hasContent: Bool
    let context: ScreenContext

    /// A failure that leaves nothing to show is an alert. Otherwise only one that the user must act on is, until
    /// closed.
    var alert: Alert? {
        guard let error else { return nil }
        var offers: [(command: KeyCommand, text: String)] = [(.refresh, "try again")]
        if error.service.apiKey != nil {
            offers += [(.doWithoutKey, "use the keyless sources"), (.enterKey, "paste a key")]
        }
        guard hasContent else { return Alert(error: error, offers: offers, keymap: context.keymap) }
        return isBannerShown ? Alert(error: error, offers: offers + [(.back, "close")], keymap: context.keymap) : nil
    }

    func action(for command: KeyCommand) -> Action? {
        let keys = context.services.keys
        switch (command, error?.service) {
        case (.enterKey, _):
            return context.keyAction(after: error)
        case (.doWithoutKey, let service?) where service.apiKey != nil:
            return Action { keys.doWithout(service) }
        case (.back, let service?) where isBannerShown:
            return Action { keys.acknowledge(service) }
        default:
            return nil
        }
    }

    private var isBannerShown: Bool {
        guard let error, error.service.apiKey != nil, hasContent else { return false }
        return error.kind != .offline && !context.services.keys.acknowledged.contains(error.service)
    }
}
