/// A section of the news.
package enum NewsCategory: String, CaseIterable, Sendable, Codable {
    case general, business, entertainment, health, science, sports, technology
}
