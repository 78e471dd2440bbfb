import Feeds
import Library
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct EditQueueTests {
    private let writer = SteppedWorker()
    private let library: Library
    private let edits: EditQueue

    init() {
        let (scheduler, inline) = (TestScheduler(), InlineWorker())
        library = Library(file: nil, reader: inline, counter: inline, writer: writer, scheduler: scheduler)
        edits = EditQueue(library: library, notices: NoticeStore(scheduler: scheduler))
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
        edits.run(Fail<Void, LibraryError>(error: LibraryError(.busy, path: "library")))
        save("b")
        writer.finish()
        #expect(isSettled && saved == ["a", "b"])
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
