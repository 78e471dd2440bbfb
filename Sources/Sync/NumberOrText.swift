import FoundationEssentials

/// A value that one server sends as a whole number and another as a string.
struct NumberOrText: Decodable, Sendable {
    let text: String

    var number: Int? { Int(text) }

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        text = try (try? container.decode(Int64.self)).map(String.init) ?? container.decode(String.self)
    }
}

extension Date {
    /// A server writes a missing date as zero or less.
    init?(serverSeconds seconds: Int64) {
        guard seconds > 0 else { return nil }
        self = min(Date(timeIntervalSince1970: TimeInterval(seconds)), .distantFuture)
    }
}
