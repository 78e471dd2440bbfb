import Feeds
import Reactive

/// Which tab is shown, and each visited tab's model. A tab asks for nothing until it is visited.
@MainActor
package final class AppModel: ObservableObject {
    @Published package private(set) var tab: Tab
    @Published package private(set) var current: OpenTab

    private let live: Services?
    private let sample: Lazy<Services>
    private var visited: [Tab: OpenTab] = [:]
    private var fallbacks: [Tab: AnyCancellable] = [:]

    /// With no live services, every tab shows the sample.
    package init(tab: Tab, live: Services?, sample: @escaping @MainActor () -> Services) {
        let sample = Lazy(sample)
        self.tab = tab
        self.live = live
        self.sample = sample
        current = Self.open(tab, live: live, sample: sample)
        keep(current, as: tab)
    }

    package func show(_ tab: Tab) {
        self.tab = tab
        if let open = visited[tab] {
            current = open
        } else {
            reopen()
        }
    }

    /// Starts the current tab afresh, which is how one that fell back to the sample tries again.
    package func reopen() {
        keep(Self.open(tab, live: live, sample: sample), as: tab)
    }

    private static func open(_ tab: Tab, live: Services?, sample: Lazy<Services>) -> OpenTab {
        OpenTab(tab, services: live ?? sample.value, origin: live == nil ? .demo : .live)
    }

    private func keep(_ open: OpenTab, as tab: Tab) {
        visited[tab] = open
        if tab == self.tab { current = open }
        guard open.origin == .live else { return }
        fallbacks[tab] = open.stranded.sink { [weak self, sample] reason in
            self?.keep(OpenTab(tab, services: sample.value, origin: .fallback(reason)), as: tab)
        }
    }
}
