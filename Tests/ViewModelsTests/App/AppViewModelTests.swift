import Providers
import Testing

@testable import ViewModels

@MainActor
struct AppViewModelTests {
    private let bench = SampleBench(keys: [.tmdb: "good"])

    private func launch(on tab: Tab) -> AppViewModel {
        let app = AppViewModel(tab: tab, live: bench.container) { SampleBench().container }
        bench.wait()
        return app
    }

    @Test func aTabAsksForNothingUntilItIsVisitedAndIsThenKept() {
        let app = launch(on: .sources)
        #expect(bench.network.requests.isEmpty)
        app.show(.movies)
        let movies = app.current
        app.show(.sources)
        app.show(.movies)
        #expect(app.current === movies && bench.requests(to: "api.themoviedb.org").count == 1)
    }

    @Test func withNoNetworkATabShowsTheSampleUntilItIsTriedAgain() {
        bench.network.isDown = true
        let app = launch(on: .news)
        #expect(app.hasFallenBack && app.current.container !== bench.container)
        bench.network.isDown = false
        app.leaveSample()
        bench.wait()
        #expect(app.current.origin == .live)
    }

    @Test func theSampleNeverHidesWhatIsStored() {
        bench.followNotes(1...2)
        bench.network.isDown = true
        #expect(launch(on: .news).current.origin == .live)
    }

    @Test func droppingAKeyRestartsOnlyTheTabsThatUseIt() {
        let app = launch(on: .news)
        let news = app.current
        app.show(.movies)
        let movies = app.current
        bench.container.makeAlerts(for: .movies).doWithoutKey(for: .tmdb)
        #expect(app.current !== movies)
        app.show(.news)
        #expect(app.current === news)
    }
}
