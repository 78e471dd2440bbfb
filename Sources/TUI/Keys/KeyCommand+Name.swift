import ViewModels

extension KeyCommand {
    /// The key command's name in the settings, such as `open_in_browser`. Renaming a case breaks people's files, so
    /// docs/keys.md pins these.
    var name: String {
        if case .showTab(let index) = self { return "tab_\(Tab.allCases[index].rawValue)" }
        return String(describing: self).map { $0.isUppercase ? "_\($0.lowercased())" : String($0) }.joined()
    }
}
