import Desktop
import Feeds
import FoundationEssentials
import Glibc
import TUI

/// What `config.ini` says. A message about a mistake never quotes the file, because any line could hold an API key.
struct SettingsFile {
    /// The size of the largest file that is read, in bytes.
    private static let sizeLimit: Int = 256 * 1024
    private static let mistakesShown: Int = 10

    private(set) var values: [Setting: String] = [:]
    private var lineNumbers: [Setting: Int] = [:]
    private var bindings: KeyBindings = KeyBindings()
    private(set) var colours: ThemeColours = ThemeColours()
    private(set) var definitions: Definitions = Definitions()
    private var section: String = ""
    private var namedSections: [NamedSection] = []
    /// The section that is being read, if it is a command, a rule or a feed.
    private var named: NamedSection?

    var keymap: Keymap { bindings.keymap }
    /// The names of the settings that are set, and the headings of the named sections without their brackets.
    var names: Set<String> {
        Set(values.keys.map(\.name) + namedSections.map { "\($0.kind) \($0.name.lowercased())" })
    }

    private var isUnderKeys: Bool { KeyBindings.sectionNames.contains(section) }
    private var isUnderTheme: Bool { section == ThemeColours.sectionName }

    /// A file that sets nothing.
    init() {}

    // MARK: Reading

    /// A file that need not exist, and does not, sets nothing.
    init(path: String, mustExist: Bool) throws(Failure) {
        guard let data = try Self.contents(of: path, mustExist: mustExist) else {
            throw Failure(["\(path) is too large for a settings file. The limit is \(Self.sizeLimit / 1024) KB."])
        }
        try self.init(data: data, path: path)
    }

    /// Reads the file however an editor saved it.
    init(data: Data, path: String) throws(Failure) {
        let text = String(decoding: data, contentType: nil, declaredCharset: nil)
        guard !text.utf8.contains(0) else { throw Failure(["\(path) is not a text file. Save it as plain UTF-8."]) }
        try self.init(text: text, path: path)
    }

    /// Reads the file, or returns nil if it is too large.
    private static func contents(of path: String, mustExist: Bool) throws(Failure) -> Data? {
        do {
            return try FileDescriptor.read(path, limit: sizeLimit)
        } catch {
            if !mustExist, error.code == ENOENT || error.code == ENOTDIR { return Data() }
            throw Failure(["The settings in \(path) cannot be read: \(error)."])
        }
    }

    // MARK: Parsing

    /// `path` is only for messages.
    init(text: String, path: String) throws(Failure) {
        var mistakes: [LineMistake] = []
        let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
        for (number, line) in zip(1..., lines) where mistakes.count < Self.mistakesShown {
            guard let message = record(SettingsLine(line), at: number) else { continue }
            mistakes.append(LineMistake(line: number, message: message))
        }
        closeSection()
        // A line that could not be read may be the one that completes a section, or settles a conflict.
        if mistakes.isEmpty {
            definitions = Definitions(namedSections, bindings: &bindings)
            mistakes = definitions.mistakes
        }
        if mistakes.isEmpty { mistakes = bindings.validationErrors.sorted { $0.line < $1.line } }
        guard mistakes.isEmpty else {
            let shown = mistakes.prefix(Self.mistakesShown).map { "line \($0.line): \($0.message)" }
            throw Failure(["The settings in \(path) need mending."] + shown)
        }
    }

    /// Records what the line sets, or returns what is wrong with it.
    private mutating func record(_ line: SettingsLine, at number: Int) -> String? {
        switch line {
        case .nothing:
            return nil
        case .section(let name):
            closeSection()
            section = name.bareName
            named = NamedSection(heading: name, line: number)
            return nil
        case .unclosedQuote:
            return "A quotation mark is not closed."
        case .unreadable(let firstWord):
            return "Write a setting as \(nearestName(to: firstWord) ?? "name") = value."
        case .assignment(let name, let typed):
            if let setting = Setting.named(name) { return typed.isEmpty ? nil : set(setting, to: typed, at: number) }
            if let field = NamedSection.Field(rawValue: name.bareName) {
                return named == nil ? field.placement : named?.set(field, to: typed, at: number)
            }
            if let named { return complaint(aboutName: name, in: named) }
            if let role = ThemeColours.role(named: name), !isUnderKeys {
                guard isUnderTheme else { return "\(role.name) is a colour. To set it, put it under [theme]." }
                return colours.set(role, to: typed, at: number)
            }
            guard let command = bindings.command(named: name) else { return complaint(aboutName: name) }
            guard isUnderKeys else { return "\(command) is a command. To give it keys, put it under [keys]." }
            return bindings.bind(command, to: typed, at: number)
        }
    }

    private mutating func closeSection() {
        if let named { namedSections.append(named) }
        named = nil
    }

    private func complaint(aboutName typed: String, in section: NamedSection) -> String {
        let fields = section.kind.fields.map(\.rawValue).alternatives
        return "A \(section.kind)'s line sets \(fields)."
            + (nearestName(to: typed).map { " Did you mean \($0)?" } ?? "")
    }

    private func nearestName(to typed: String) -> String? {
        if let field = named?.field(nearest: typed) { return field }
        if isUnderKeys, let command = bindings.command(nearest: typed) { return command }
        if isUnderTheme, let role = ThemeColours.role(nearest: typed) { return role.name }
        return Setting.nearest(to: typed)?.name
    }

    private func complaint(aboutName typed: String) -> String {
        if isUnderKeys, typed.count == 1 { return "The command comes first, as in down = j." }
        let advice = nearestName(to: typed).map { "Did you mean \($0)?" } ?? "newsreel config lists them."
        if isUnderTheme { return "There is no such colour or setting. \(advice)" }
        return "There is no such \(isUnderKeys ? "command or setting" : "setting"). \(advice)"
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
