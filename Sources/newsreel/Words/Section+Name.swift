import Providers
import ViewModels

extension NewsPreferences.Section {
    static let all: [Self] = [.following] + NewsCategory.allCases.map(category) + [.saved]

    /// The section's name in the settings, which is its title in the picker.
    var name: String {
        switch self {
        case .following: "following"
        case .category(.general): "top"
        case .category(let category): category.rawValue
        case .saved: "saved"
        }
    }
}
