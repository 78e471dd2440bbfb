import Feeds
import Library
import Reactive

/// The words and sources that the user does not want to see.
@MainActor
package final class MutesViewModel: ObservableObject {
    @Published package private(set) var mutes: [Mute] = []

    private let services: Services

    package init(services: Services) {
        self.services = services
        services.library.observe(scheduler: services.scheduler) { $0.mutes() }.assign(to: &$mutes)
    }

    package func set(_ mute: Mute, isMuted: Bool) {
        let summary = "\(isMuted ? "Muted" : "Unmuted") \(mute.name)"
        services.edits.perform(services.library.setMuted(isMuted, mute), summary: summary)
    }
}

extension Mute {
    package var name: String {
        switch self {
        case .word(let word): "the word “\(word)”"
        case .source(let source): source
        }
    }
}
