/// The part of a list that a request asks for.
struct Paging {
    /// The page's number, counted from one.
    let page: Int
    let size: Int

    /// Takes the request's own spelling of each. What is absent or absurd means the first page of twenty.
    init(page: String?, size: String? = nil) {
        self.page = Self.number(page, in: 1...500) ?? 1
        self.size = Self.number(size, in: 1...100) ?? 20
    }

    func rows<Row>(of all: [Row]) -> ArraySlice<Row> {
        all.dropFirst((page - 1) * size).prefix(size)
    }

    func pageCount(forRows count: Int) -> Int {
        max(1, (count + size - 1) / size)
    }

    private static func number(_ text: String?, in range: ClosedRange<Int>) -> Int? {
        guard let text, let number = Int(text), range.contains(number) else { return nil }
        return number
    }
}
