import Feeds
import Library
import Reactive
import TestSupport
import Testing

@testable import ViewModels

/// Six hundred feeds in three folders, of which only a window is ever in memory.
@MainActor
struct LongSourceListTests {
    private let bench: SampleBench = SampleBench()
    private let sources: SourcesViewModel

    init() throws {
        let feeds = try (100..<700).map { number in
            ListedFeed(
                address: try #require(WebAddress("https://desk\(number).example/feed")), title: "Desk \(number)",
                folders: [["Floor \(number / 300)"]])
        }
        bench.container.subscriptions.add(feeds).runToEnd { _ in }
        sources = bench.show(bench.container.makeSources(.following))
        bench.wait()
    }

    @Test func everyRowIsReachedInOrderAndKnowsItsPlace() {
        var names: [String] = []
        for _ in 1...603 {
            #expect(sources.rows.count <= 100)
            names.append(sources.selectedRow?.source.name ?? "")
            if sources.selectedRow?.isFolder == false {
                #expect(sources.place?.number == names.count { $0.hasPrefix("Desk") })
            }
            sources.moveSelection(by: 1)
            bench.wait()
        }
        #expect(names.filter { $0.hasPrefix("Desk") } == (100..<700).map { "Desk \($0)" })
        #expect(names.filter { $0.hasPrefix("Floor") } == ["Floor 0", "Floor 1", "Floor 2"])
        #expect(sources.count == 600)
    }

    @Test func aSearchFindsWhatIsOutsideTheWindow() {
        sources.query = "desk 699"
        bench.wait()
        #expect(sources.rows.map(\.source.name) == ["Desk 699"] && sources.selectedRow?.isFollowed == true)
    }

    @Test func aTallWindowAlwaysHasAWholePageOnEachSide() throws {
        sources.screenful = 110
        bench.wait()
        for offset in [30, 105, 20, 105, 105, -105, -30, -105] {
            let before = try #require(sources.selectedRow?.position)
            sources.moveSelection(by: offset)
            bench.wait()
            #expect(sources.selectedRow?.position == before + offset)
        }
    }

    @Test func unfollowingALongFolderSelectsTheNextFolder() throws {
        while sources.selectedRow?.source.name != "Floor 1", sources.selectedRow?.position != 602 {
            sources.moveSelection(by: 1)
            bench.wait()
        }
        sources.toggleFollowing(try #require(sources.selectedRow))
        bench.wait()
        #expect(sources.selectedRow?.source.name == "Floor 2")
    }

    @Test func theSelectionFollowsAFeedThatMovesFarAway() throws {
        sources.selectLast()
        bench.wait()
        let feed = try #require(sources.selectedRow?.stored)
        #expect(feed.title == "Desk 699")
        bench.container.configuration.library.apply([.folders([["Attic"]])], to: feed.id).runToEnd { _ in }
        bench.wait()
        #expect(sources.selectedRow?.stored?.id == feed.id && sources.place?.number == 1)
    }
}
