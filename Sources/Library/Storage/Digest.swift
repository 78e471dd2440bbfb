import Feeds

/// A hash of each text and a closing 0xFF, which UTF-8 never holds. It is part of the stored format.
func digest(of texts: String?...) -> Int64 {
    var hash = StableHash([])
    for text in texts {
        hash.add((text ?? "").utf8)
        hash.add(CollectionOfOne(0xFF))
    }
    return Int64(bitPattern: hash.value)
}
