import Search

extension Array {
    /// The elements whose text matches a search. An empty search keeps them all.
    func matching(_ search: SearchText, by text: (Element) -> String) -> [Element] {
        search.isEmpty ? self : filter { search.matches(text($0)) }
    }
}
