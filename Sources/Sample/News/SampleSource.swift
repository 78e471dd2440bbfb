import Providers

/// An invented publisher of news.
struct SampleSource: Sendable {
    let id: String
    let name: String
    let category: NewsCategory
    let summary: String

    var host: String { "\(id).example" }
    var link: String { "https://\(host)" }

    /// Every country has all the sources, but leads with its own, so that changing country changes the list.
    static func all(in country: String) -> [SampleSource] {
        let lead = country.utf8.reduce(0) { ($0 * 31 + Int($1)) % all.count }
        return Array(all[lead...] + all[..<lead])
    }
}
