/// A bound on the HTML that is read, set well above what publishers send.
package enum HTMLLimit: Hashable, Sendable {
    case size
    case depth
    case nodes
    case attributes

    package static let mostBytes: Int = 16 << 20
    static let deepestNesting: Int = 1000
    static let mostNodes: Int = 500_000
    static let mostAttributes: Int = 500

    package var message: String {
        switch self {
        case .size: "The page is larger than the limit of \(Self.mostBytes >> 20) MiB."
        case .depth: "The page nests its elements deeper than the limit of \(Self.deepestNesting)."
        case .nodes: "The page has more than the limit of \(Self.mostNodes) elements and pieces of text."
        case .attributes: "The page has an element with more than the limit of \(Self.mostAttributes) attributes."
        }
    }
}
