import Feeds
import TestSupport
import Testing

struct ByteSearchTests {
    @Test func aRunIsFoundWhereverItStands() {
        var random = SeededGenerator(seed: 1)
        func text(upTo length: Int) -> String {
            String((0..<random.number(in: 0...length)).map { _ in random.pick(Array("ab ")) })
        }
        for _ in 1...2_000 {
            let (whole, run) = (Array(text(upTo: 8).utf8), text(upTo: 4))
            let isThere = (0...whole.count).contains { whole[$0...].starts(with: run.utf8) }
            #expect(whole.contains(bytesOf: run) == isThere, "“\(run)” in \(whole)")
        }
    }
}
