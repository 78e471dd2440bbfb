/// A JSON object that is written out as a literal, so that an answer's source looks like the answer.
struct JSONObject: Encodable, ExpressibleByDictionaryLiteral {
    private struct Name: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) {
            self.stringValue = stringValue
        }

        init?(intValue: Int) {
            nil
        }
    }

    static var null: any Encodable { String?.none }

    private var members: [String: any Encodable] = [:]

    init(dictionaryLiteral members: (String, any Encodable)...) {
        for (name, value) in members {
            self.members[name] = value
        }
    }

    subscript(name: String) -> (any Encodable)? {
        get { members[name] }
        set { members[name] = newValue }
    }

    func adding(_ other: JSONObject) -> JSONObject {
        var object = self
        object.members.merge(other.members) { $1 }
        return object
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Name.self)
        for (name, value) in members {
            try container.encode(value, forKey: Name(stringValue: name))
        }
    }
}
