extension Int {
    /// This many minutes, as in "42 min", "1 h" or "1 h 5 min".
    var asHoursAndMinutes: String {
        guard self >= 60 else { return "\(self) min" }
        return isMultiple(of: 60) ? "\(self / 60) h" : "\(self / 60) h \(self % 60) min"
    }
}
