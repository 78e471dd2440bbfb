import Foundation

extension Date {
    /// "3 hours ago"
    func age(at now: Date) -> String {
        let units: KeyValuePairs<String, TimeInterval> = [
            "year": 31_536_000, "day": 86_400, "hour": 3600, "minute": 60,
        ]
        let seconds = now.timeIntervalSince(self)
        guard let (unit, length) = units.first(where: { $0.value <= seconds }),
            let count = Int(exactly: (seconds / length).rounded(.down))
        else { return "just now" }
        return "\(count) \(unit)\(count == 1 ? "" : "s") ago"
    }
}
