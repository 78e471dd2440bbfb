import Foundation
import Testing

@MainActor
struct SimulationTests {
    private static let isSoak = ProcessInfo.processInfo.environment["NEWSREEL_SOAK"] == "1"

    @Test func twoClientsAndAPhoneConvergeAndLoseNoMark() throws {
        let seeds: Range<UInt64> = 0..<(Self.isSoak ? 1_000 : 12)
        var (faults, kills, edits) = (0, 0, 0)
        for seed in seeds {
            let simulation = try Simulation(seed: seed)
            try simulation.run()
            faults += simulation.faultCount
            kills += simulation.killCount
            edits += simulation.checkedEditCount
        }
        #expect(min(faults, kills, edits) > seeds.count)
        if Self.isSoak { print("Soak: \(seeds.count) seeds, \(faults) faults, \(kills) kills, \(edits) edits checked") }
    }
}
