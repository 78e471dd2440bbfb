/// A response's header fields, found by name in any letter case.
public struct HTTPHeaders: Hashable, Sendable {
    private var fields: [String: String] = [:]

    package init(_ fields: [String: String] = [:]) {
        for (name, value) in fields {
            self[name] = value
        }
    }

    public subscript(name: String) -> String? {
        get { fields[name.lowercased()] }
        set { fields[name.lowercased()] = newValue }
    }
}
