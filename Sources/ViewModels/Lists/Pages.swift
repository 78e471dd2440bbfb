import Feeds
import FoundationEssentials
import Providers

/// The pages that have arrived for one request, joined into one list with no row twice.
struct Pages<Choice: Hashable & Sendable, Row: Identifiable & Sendable> {
    let request: ListRequest<Choice>
    private(set) var rows: [Row] = []
    private(set) var nextPage: Int?
    /// When the service gave the first page.
    private(set) var date: Date?
    private var pages: [Page<Row>] = []

    init(request: ListRequest<Choice>) {
        self.request = request
    }

    /// A page that is here already is replaced, and those after it stay, so a refresh keeps the user's place.
    mutating func set(page number: Int, to answer: Answer<Page<Row>>) {
        if pages.indices.contains(number - 1) {
            pages[number - 1] = answer.value
        } else {
            pages.append(answer.value)
        }
        if number == 1 { date = answer.date }

        let earlier = pages.dropLast().flatMap(\.rows).distinct(by: \.id)
        let last = pages.last ?? answer.value
        rows = (earlier + last.rows).distinct(by: \.id)

        // A service that only repeats itself would otherwise be asked for every page that it claims to have.
        let onlyRepeats = !last.rows.isEmpty && rows.count == earlier.count
        nextPage = last.hasMore && !onlyRepeats ? pages.count + 1 : nil
    }
}
