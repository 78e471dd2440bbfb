import Feeds
import FoundationEssentials

/// Open-Meteo's variables at one time, by name.
struct OpenMeteoRow: Decodable {
    struct Value: Decodable {
        let number: Double?
        let text: String?

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            number = try? container.decode(Double.self)
            text = number == nil ? try? container.decode(String.self) : nil
        }
    }

    private let values: [String: Value]

    init(_ values: [String: Value]) {
        self.values = values
    }

    init(from decoder: any Decoder) throws {
        try self.init([String: Value](from: decoder))
    }

    var sky: Sky? { values["weather_code"]?.number.flatMap { Int(exactly: $0) }.flatMap(Sky.init(wmoCode:)) }

    subscript(name: String, kind: ValidRange) -> Double? {
        let number = values[name]?.number
        return number.checked(as: kind)
    }

    func date(_ name: String, utcOffset: Double) -> Date? {
        values[name]?.text.flatMap(Date.init(feedDate:))?.addingTimeInterval(-utcOffset)
    }
}

/// Parallel arrays, one for each variable, read as rows. An array that is short or absent leaves gaps.
struct OpenMeteoTable: Decodable {
    /// The hours of the longest forecast that the service makes.
    private static let rowLimit: Int = 16 * 24

    let rows: [OpenMeteoRow]

    init(from decoder: any Decoder) throws {
        let columns = try [String: Lenient<[OpenMeteoRow.Value]>](from: decoder).compactMapValues(\.wrappedValue)
        rows = (0..<min(columns["time"]?.count ?? 0, Self.rowLimit)).map { index in
            OpenMeteoRow(columns.compactMapValues { $0.dropFirst(index).first })
        }
    }
}

extension Sky {
    fileprivate init?(wmoCode: Int) {
        switch wmoCode {
        case 0: self = .clear
        case 1: self = .mostlyClear
        case 2: self = .partlyCloudy
        case 3: self = .overcast
        case 45, 48: self = .fog
        case 51, 53, 55: self = .drizzle
        case 56, 57, 66, 67: self = .freezingRain
        case 61: self = .lightRain
        case 63: self = .rain
        case 65, 82: self = .heavyRain
        case 71, 77, 85: self = .lightSnow
        case 73: self = .snow
        case 75, 86: self = .heavySnow
        case 80, 81: self = .showers
        case 95, 96, 99: self = .thunderstorm
        default: return nil
        }
    }
}
