/// A field that is nil when it is absent, null or of the wrong shape, and so never costs its row.
@propertyWrapper
package struct Lenient<Value: Decodable & Sendable>: Sendable {
    package var wrappedValue: Value?

    package init(wrappedValue: Value?) {
        self.wrappedValue = wrappedValue
    }
}

extension Lenient: Decodable {
    package init(from decoder: any Decoder) {
        wrappedValue = try? decoder.singleValueContainer().decode(Value.self)
    }
}

extension KeyedDecodingContainer {
    /// Synthesized decoders pick this overload, which lets the key be missing.
    package func decode<Value>(_ type: Lenient<Value>.Type, forKey key: Key) throws -> Lenient<Value> {
        (try? decodeIfPresent(type, forKey: key)) ?? Lenient(wrappedValue: nil)
    }
}

/// An array in which a bad row costs only itself.
package struct Rows<Row: Decodable & Sendable>: Decodable, Sendable {
    package let all: [Row]

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        let attempts = try container.decode([Lenient<Row>].self)
        all = attempts.compactMap(\.wrappedValue)
        // Several rows and none that can be read is a changed service, which must not pass for an empty list.
        if all.isEmpty, attempts.count > 1 {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "No row could be read.")
        }
    }
}
