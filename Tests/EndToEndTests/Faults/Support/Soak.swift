import Foundation

/// `make soak` runs the fault tests at full length.
enum Soak {
    static let isOn: Bool = ProcessInfo.processInfo.environment["NEWSREEL_SOAK"] == "1"

    /// The numbers of a test's rounds, of which there is only one outside the soak.
    static func rounds(_ count: Int) -> ClosedRange<Int> {
        1...(isOn ? count : 1)
    }

    static func report(_ tally: String) {
        if isOn { print("Soak: \(tally)") }
    }
}
