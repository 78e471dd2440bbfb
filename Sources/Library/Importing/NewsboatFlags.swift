/// Names a tag for each of newsboat's flags. A flag is a letter whose case counts, and a tag has only small letters.
package struct NewsboatFlags: Sendable {
    private let inUse: Set<Character>

    /// The capitals that are doubled in their tags, because the small letter is in use too.
    package var doubled: [Character] {
        inUse.filter(isDoubled).sorted()
    }

    package init(inUse: Set<Character>) {
        self.inUse = inUse
    }

    package func tag(for flag: Character) -> TagName? {
        guard flag.isASCII, flag.isLetter else { return nil }
        return TagName(stored: String(repeating: flag.lowercased(), count: isDoubled(flag) ? 2 : 1))
    }

    private func isDoubled(_ flag: Character) -> Bool {
        flag.isASCII && flag.isUppercase && flag.lowercased().allSatisfy(inUse.contains)
    }
}
