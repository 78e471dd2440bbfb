/// A bound on the time and memory that one document can cost. Each is far above what publishers send.
enum ParsingLimit: Error {
    case size, depth, elements, attributes, entities

    static let mostBytes: Int = 32 << 20
    static let mostLevels: Int = 256
    static let mostElements: Int = 1_000_000
    /// The most attributes on one element, and also the most namespaces that can be in force at once.
    static let mostAttributes: Int = 256
    static let mostEntityBytes: Int = 1 << 20
    static let mostEntityLevels: Int = 16

    var message: String {
        switch self {
        case .size: "It is larger than the limit of \(Self.mostBytes >> 20) MB."
        case .depth: "It is nested deeper than the limit of \(Self.mostLevels) levels."
        case .elements: "It has more than the limit of \(Self.mostElements) elements."
        case .attributes: "An element has more than the limit of \(Self.mostAttributes) attributes or namespaces."
        case .entities:
            "Its entities expand beyond the limit of \(Self.mostEntityBytes >> 20) MB "
                + "or \(Self.mostEntityLevels) levels."
        }
    }
}
