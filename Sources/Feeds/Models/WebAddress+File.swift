extension WebAddress {
    private static let pictureEndings: Set<String> = ["avif", "gif", "jpeg", "jpg", "png", "webp"]
    /// A shorter name, such as `1` or `original`, is given to many pictures.
    private static let shortestUniqueName: Int = 12

    /// The last part of the path, decoded.
    package var fileName: String {
        path.pieces(between: "/").last?.percentDecoded ?? ""
    }

    var hasPictureEnding: Bool {
        Self.pictureEndings.contains(path.pieces(between: ".").last?.lowercased() ?? "")
    }

    /// A name that a picture keeps at its other sizes, which sites state in the query, a folder or a suffix such as
    /// `-640x480`.
    package var pictureIdentity: String {
        guard hasPictureEnding else { return identity }
        var folders = path.pieces(between: "/")
        var stem = (folders.popLast() ?? "").pieces(between: ".").filter {
            !Self.pictureEndings.contains($0.lowercased())
        }
        .joined(separator: ".").pieces(between: "-")
        if let size = stem.last?.pieces(between: "x"), size.count == 2, size.allSatisfy({ UInt($0) != nil }) {
            stem.removeLast()
        }
        let name = stem.joined(separator: "-")
        let isUnique = name.utf8.count >= Self.shortestUniqueName && name.utf8.contains { $0.isDigit || $0 == "-" }
        return isUnique ? name : host + (folders + [name]).joined(separator: "/")
    }
}
