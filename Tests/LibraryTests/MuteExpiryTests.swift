import Foundation
import Reactive
import Testing

@testable import Library

@MainActor
struct MuteExpiryTests {
    private let rig: Rig = Rig()

    @Test(arguments: [Mute.word("crane"), .query("title:crane"), .source("quay.example")])
    func aMuteIsLiftedWhenItsTimeIsUp(mute: Mute) throws {
        try rig.publish([.article("Tides")])
        try rig.publish([.article("Crane")], at: "quay.example")
        let expiry = rig.clock.date + 2 * 86_400
        try rig.library.setMuted(true, mute, until: expiry).answer()
        try rig.library.setMuted(true, .word("tides")).answer()

        rig.wait(days: 1)
        #expect(try rig.library.liftExpiredMutes().answer() == expiry)
        #expect(try rig.titles() == [])
        rig.wait(days: 1)
        #expect(try rig.library.liftExpiredMutes().answer() == nil)
        #expect(try rig.titles() == ["Crane"])
    }

    @Test func undoingAnUnmuteBringsItsEndBack() throws {
        let expiry = rig.clock.date + 60
        try rig.library.setMuted(true, .word("crane"), until: expiry).answer()
        try rig.library.undo(rig.library.setMuted(false, .word("crane")).answer()).answer()
        #expect(try rig.library.mutes().answer().map(\.expiry) == [expiry])
    }
}
