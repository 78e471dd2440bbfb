import Feeds

/// One of Cinemeta's documents. Its options make the last segment of the path, and not a query.
struct CinemetaPath: Hashable {
    private let resource: String
    private var options: [String] = []

    var address: WebAddress {
        let ending = (options.isEmpty ? "" : "/" + options.joined(separator: "&")) + ".json"
        return WebAddress(host: "v3-cinemeta.strem.io", path: resource).appendingEncodedPath(ending)
    }

    init(_ resource: String) {
        self.resource = resource
    }

    init(catalog: String, of kind: Movie.Kind) {
        self.init("catalog/\(kind.rawValue)/\(catalog)")
    }

    /// The catalogue of a year takes it as a genre.
    init(year: Int, of kind: Movie.Kind) {
        self = CinemetaPath(catalog: "year", of: kind).adding("genre", String(year))
    }

    func adding(_ name: String, _ value: String) -> CinemetaPath {
        var path = self
        path.options.append(name + "=" + value.percentEncoded())
        return path
    }
}
