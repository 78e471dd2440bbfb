import Feeds

extension Int {
    private static let sizeUnits: [String] = ["kB", "MB", "GB", "TB"]

    /// This many bytes, as in "1.5 kB" or "38 MB".
    var asFileSize: String {
        guard self >= 1_000 else { return counting("byte") }
        var tenths = self / 100
        var unit = 0
        while tenths >= 10_000, unit < Self.sizeUnits.count - 1 {
            tenths /= 1_000
            unit += 1
        }
        let number = tenths < 100 ? "\(tenths / 10).\(tenths % 10)" : (tenths / 10).grouped
        return "\(number) \(Self.sizeUnits[unit])"
    }
}
