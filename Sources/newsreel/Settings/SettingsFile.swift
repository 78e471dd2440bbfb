/// What `config.ini` says. A message about a mistake never quotes the file, because any line could hold a key.
struct SettingsFile {
    private static let mistakesShown: Int = 10

    private(set) var values: [Setting: String] = [:]
    private var lineNumbers: [Setting: Int] = [:]

    /// `path` is only for messages.
    init(text: String, path: String) throws(Failure) {
        var mistakes: [String] = []
        let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
        for (number, line) in zip(1..., lines) where mistakes.count < Self.mistakesShown {
            if let mistake = take(SettingsLine(line), at: number) {
                mistakes.append("line \(number): \(mistake)")
            }
        }
        guard mistakes.isEmpty else { throw Failure(["The settings in \(path) need mending."] + mistakes) }
    }

    /// Records what the line sets, or returns what is wrong with it.
    private mutating func take(_ line: SettingsLine, at number: Int) -> String? {
        switch line {
        case .nothing:
            return nil
        case .unclosedQuote:
            return "A quotation mark is not closed."
        case .unreadable(let firstWord):
            return "Write a setting as \(Setting.nearest(to: firstWord)?.name ?? "name") = value."
        case .assignment(let name, let typed):
            guard let setting = Setting.named(name) else {
                let advice = Setting.nearest(to: name).map { "Did you mean \($0.name)?" }
                return "There is no such setting. \(advice ?? "Try \(Setting.all.map(\.name).alternatives).")"
            }
            return typed.isEmpty ? nil : set(setting, to: typed, at: number)
        }
    }

    private mutating func set(_ setting: Setting, to typed: String, at number: Int) -> String? {
        guard let value = setting.kind.accept(typed) else {
            return setting.kind.complaint(about: typed, for: setting.name)
        }
        if let earlier = lineNumbers[setting], values[setting] != value {
            return "\(setting.name) has another value on line \(earlier). Keep one of them."
        }
        values[setting] = value
        lineNumbers[setting] = number
        return nil
    }
}
