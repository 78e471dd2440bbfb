import Foundation

/// `make soak` runs the fault tests at full length.
enum Soak {
    static let isOn: Bool = ProcessInfo.processInfo.environment["NEWSREEL_SOAK"] == "1"

    static func report(_ tally: String) {
        if isOn { print("Soak: \(tally)") }
    }
}
