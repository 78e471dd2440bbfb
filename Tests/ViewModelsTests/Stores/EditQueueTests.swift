import Feeds
import Library
import Providers
import Reactive
import Sample
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct EditQueueTests {
    private static let failure = LibraryError(.busy, path: "library")

    private let writer = SteppedWorker()
    private let scheduler = TestScheduler()
    private let library: Library
    private let notices: NoticeStore
    private let edits: EditQueue

    init() {
        let inline = InlineWorker()
        library = Library(file: nil, reader: inline, counter: inline, writer: writer, scheduler: scheduler)
        notices = NoticeStore(scheduler: scheduler)
        edits = EditQueue(library: library, notices: notices, scheduler: scheduler)
    }

    @Test func anUndoWithNothingToUndoHoldsUpNothingBehindIt() {
        save("a")
        edits.undo()
        edits.undo()
        save("b")
        save("c")
        #expect(!isSettled)
        writer.finish()
        #expect(isSettled && saved == ["b", "c"])
    }

    @Test func aFailedEditHoldsUpNothingBehindIt() {
        save("a")
        fail()
        save("b")
        writer.finish()
        #expect(isSettled && saved == ["a", "b"])
    }

    @Test func quittingTellsOfAFailureThatALaterNoticeHid() {
        fail()
        save("a")
        writer.finish()
        #expect(lostByQuitting(after: .seconds(10)) == UnwrittenEdits(count: 1, cause: Self.failure.message))
    }

    @Test func quittingDoesNotRepeatAFailureThatWasSeen() {
        fail()
        #expect(lostByQuitting(after: .zero)?.count == 1)
        #expect(lostByQuitting(after: .seconds(4)) == nil)
        fail()
        notices.markLastFailureSeen()
        #expect(lostByQuitting(after: .zero) == nil)
    }

    @Test func quittingWaitsWhileWritesSucceedAndThenOnceForAllTheRest() {
        for id in ["a", "b", "c", "d"] { save(id) }
        var lost: [Int?] = []
        edits.finish().runToEnd { lost.append($0.get()?.count) }
        scheduler.advance(by: .seconds(29))
        #expect(lost.isEmpty)
        for _ in 1...2 { writer.step() }
        scheduler.advance(by: .seconds(29))
        #expect(lost.isEmpty)
        scheduler.advance(by: .seconds(1))
        #expect(lost == [3])
    }

    @Test func aSlowWriteSaysSoAndStopsHoldingKeysBack() {
        var backlog: Backlog?
        let observation = edits.backlog.sink { backlog = $0 }
        save("a")
        #expect(backlog == .content)
        scheduler.advance(by: .seconds(1))
        #expect(backlog == .nothing && notices.current?.text == "Waiting for the library…")
        observation.cancel()
    }

    @Test func aToggleTakesBackOneThatIsStillWaiting() {
        let places = PlaceStore(library: library, edits: edits)
        places.startObserving()
        for place in Place.sample.prefix(1) + Place.sample.prefix(2) { places.toggle(place) }
        writer.finish()
        #expect(places.items?.map(\.id) == [Place.sample[1].id])
    }

    @Test func aLongRunOfEditsThatEndAtOnceSettles() {
        save("a")
        for _ in 1...20_000 { edits.undo() }
        writer.finish()
        #expect(isSettled && saved == [])
    }

    @Test(arguments: 1...30 as ClosedRange<UInt64>)
    func overlappingEditsEndAsTheyWouldOneAtATime(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        var expected: [String] = []
        for number in 1...40 {
            if random.pick([true, false]) {
                save("\(number)")
                expected.append("\(number)")
            } else {
                edits.undo()
                _ = expected.popLast()
            }
            for _ in 0..<random.number(in: 0...2) { writer.step() }
        }
        writer.finish()
        #expect(isSettled && saved == Set(expected))
    }

    private func save(_ id: String) {
        edits.perform(library.setSaved(true, Article(id: id, title: id, source: "Quay News")), summary: "Saved")
    }

    private func fail() {
        edits.run(Fail<Void, LibraryError>(error: Self.failure))
    }

    private func lostByQuitting(after delay: Duration) -> UnwrittenEdits? {
        scheduler.advance(by: delay)
        var lost: UnwrittenEdits?
        edits.finish().sink { lost = $0 }.cancel()
        return lost
    }

    private var isSettled: Bool {
        var isSettled = false
        edits.settled.sink { isSettled = true }.cancel()
        return isSettled
    }

    private var saved: Set<String>? {
        var ids: Set<String>?
        library.rows(matching: ArticleFilter(.saved), at: .start, count: 100).runToEnd {
            ids = try? Set($0.get().rows.map(\.id))
        }
        return ids
    }
}
