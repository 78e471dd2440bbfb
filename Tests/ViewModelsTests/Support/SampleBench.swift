import Desktop
import Feeds
import Foundation
import Library
import Providers
import Reactive
import Sample
import TestSupport
import Testing

@testable import ViewModels

/// A container over the sample's services, with a library in memory and a virtual clock.
@MainActor
struct SampleBench {
    let scheduler = TestScheduler(date: Date(timeIntervalSince1970: 1_773_561_600))
    let network = FaultyNetwork()
    let container: AppContainer

    /// With `isSeeded`, the library starts as that of `--demo` does.
    init(
        keys: [Service: String] = [:], country: String = "us", catalogue: Catalogue = .sample, cacheFolder: URL? = nil,
        home: HomeFolder? = nil, isSeeded: Bool = false, reader: any Worker = InlineWorker(),
        writer: any Worker = InlineWorker()
    ) {
        let worker = InlineWorker()
        var configuration = AppContainer.Configuration(
            region: Region(country: country, language: "en"), scheduler: scheduler,
            transport: network.connect(scheduler: scheduler), worker: worker,
            library: Library(file: nil, reader: reader, counter: worker, writer: writer, scheduler: scheduler))
        configuration.catalogue = catalogue
        configuration.cacheFolder = cacheFolder
        configuration.home = home
        configuration.apiKeys = APIKeyStore(keys) { _, _ in Just("Stored.").eraseToAnyPublisher() }
        container = AppContainer(configuration)
        if isSeeded { container.seed(with: .sample).runToEnd { _ in } }
        container.subscriptions.startObserving(homeFeeds: container.news.homeFeeds)
    }

    var notice: String? { container.notices.current?.text }

    func requests(to host: String) -> [WebAddress] {
        network.requests.filter { $0.host == host }
    }

    func wait(_ duration: Duration = .seconds(1)) {
        scheduler.advance(by: duration)
    }

    /// Shows a view model as its tab would, and lets it load.
    func show<ViewModel: TabViewModel>(_ viewModel: ViewModel) -> ViewModel {
        viewModel.appear()
        wait()
        return viewModel
    }

    /// Follows a feed of numbered notes, whose highest number is the newest.
    func followNotes(_ numbers: ClosedRange<Int>) {
        network.publishNotes(numbers)
        let prompt = container.makeAddSource()
        prompt.text = "notes.example"
        prompt.submit()
        wait()
        #expect(prompt.state == .accepted)
    }
}
