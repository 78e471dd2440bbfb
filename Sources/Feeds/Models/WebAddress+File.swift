extension WebAddress {
    private static let pictureEndings: Set<String> = ["avif", "gif", "jpeg", "jpg", "png", "webp"]
    /// A shorter name, such as `1` or `original`, is given to many pictures.
    private static let shortestRareName: Int = 12
    /// A name with this many digits is a hash or a serial number.
    private static let fewestUniqueDigits: Int = 6
    /// The parameters that say how a picture is to be served, and not which it is.
    private static let renderingParameters: Set<String> = [
        "auto", "crop", "dpr", "fit", "fm", "format", "h", "height", "itok", "q", "quality", "resize", "s", "sig",
        "size", "ssl", "strip", "v", "ver", "w", "width",
    ]

    /// The last part of the path, decoded.
    package var fileName: String {
        path.pieces(between: "/").last?.percentDecoded ?? ""
    }

    /// What follows the last dot of the file's name, in lower case. It is empty if there is no dot.
    package var fileEnding: String {
        fileName.pieces(between: ".").dropFirst().last?.lowercased() ?? ""
    }

    var hasPictureEnding: Bool {
        Self.pictureEndings.contains(path.pieces(between: ".").last?.lowercased() ?? "")
    }

    /// The width in a name that ends as `-640x480.jpg` does.
    package var widthInName: Int? {
        let size = stem.pieces(between: "-").last?.pieces(between: "x") ?? []
        return size.count == 2 && size.allSatisfy { UInt($0) != nil } ? Int(size[0]) : nil
    }

    /// A name that a picture keeps at its other sizes, which sites state in the query, a folder or a suffix such as
    /// `-640x480`. The commoner the file's name, the more of the address it takes to tell pictures apart.
    package var pictureIdentity: String {
        guard hasPictureEnding else { return identity }
        let name = stem.pieces(between: "-").dropLast(widthInName == nil ? 0 : 1).joined(separator: "-")
        let isRare = name.utf8.count >= Self.shortestRareName && name.utf8.contains { $0.isDigit || $0 == "-" }
        if isRare, name.utf8.count(where: \.isDigit) >= Self.fewestUniqueDigits { return name }

        let folders = Array(path.pieces(between: "/").dropLast())
        let place = isRare ? folders.filter { UInt($0) != nil } : [host] + folders
        let parameters = text.cut(at: "#").before.cut(at: "?").after?.pieces(between: "&") ?? []
        let selectors = parameters.filter { !Self.renderingParameters.contains($0.cut(at: "=").before.lowercased()) }
        return (place + [name] + selectors).joined(separator: "/")
    }

    /// The file's name without a picture's endings.
    private var stem: String {
        let pieces = path.pieces(between: "/").last?.pieces(between: ".") ?? []
        return pieces.filter { !Self.pictureEndings.contains($0.lowercased()) }.joined(separator: ".")
    }
}
