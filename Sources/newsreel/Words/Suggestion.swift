/// Finds the word that someone meant to type.
enum Suggestion {
    /// The closest of `words`, unless even that is too far from `typed` to be a slip.
    static func nearest(to typed: String, among words: [String]) -> String? {
        let typed = typed.lowercased()
        guard !typed.isEmpty, typed.utf8.count <= 64 else { return nil }

        let distanceLimit = max(1, (typed.count + 1) / 3)
        // On a tie the first wins, so words that begin with what was typed go first.
        let likeliest = words.filter { $0.hasPrefix(typed) } + words
        let scored = likeliest.map { (word: $0, distance: editDistance(from: Array(typed), to: Array($0))) }
        if let best = scored.min(by: { $0.distance < $1.distance }), best.distance <= distanceLimit {
            return best.word
        }
        return words.first { $0.hasPrefix(typed) }
    }

    /// How many letters must be added, dropped, changed or swapped with a neighbour to make one word the other.
    private static func editDistance(from typed: [Character], to word: [Character]) -> Int {
        var beforeLast: [Int] = []
        var last = Array(0...word.count)
        for (row, letter) in typed.enumerated() {
            var current = [row + 1]
            for (column, wanted) in word.enumerated() {
                let changed = last[column] + (letter == wanted ? 0 : 1)
                var best = min(changed, last[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, letter == word[column - 1], typed[row - 1] == wanted {
                    best = min(best, beforeLast[column - 1] + 1)
                }
                current.append(best)
            }
            (beforeLast, last) = (last, current)
        }
        return last[word.count]
    }
}
