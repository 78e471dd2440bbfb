extension String {
    /// The first runs of letters and digits, which are safe in a file's name. The limit is in bytes, as a file system's is.
    func wordsForFileName(byteLimit: Int) -> [Substring] {
        var length = 0
        let opening = prefix { character in
            length += character.utf8.count
            return length <= byteLimit
        }
        return opening.split { !$0.isLetter && !$0.isNumber || $0.unicodeScalars.contains("/") }
    }
}
