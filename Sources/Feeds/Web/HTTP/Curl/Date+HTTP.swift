import CCurl
import FoundationEssentials

extension Date {
    /// Reads a date as a header spells it, such as `Sat, 31 Jan 2026 08:00:00 GMT`.
    init?(httpDate text: String) {
        guard ccurl_load() else { return nil }
        let seconds = ccurl_getdate(text)
        guard seconds >= 0 else { return nil }
        self.init(timeIntervalSince1970: TimeInterval(seconds))
    }
}
