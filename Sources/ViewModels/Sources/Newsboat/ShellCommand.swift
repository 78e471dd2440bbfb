import Feeds

/// A command that newsboat hands to a shell, and the words by which the settings run it without one.
struct ShellCommand {
    private static let plainSigns: String = " -_./:=,@+%\"'"
    /// What keeps a program out of newsboat's way, which newsreel sees to itself.
    private static let endings: [String] =
        ["&", "2>&1"] + ["1>", "2>", "&>", ">"].flatMap { [$0 + "/dev/null", $0 + " /dev/null"] }

    /// Whether newsboat did not wait for the program.
    let isDetached: Bool
    /// Whether a password has been taken out, as it must be from words that are printed.
    let lacksPassword: Bool
    private let script: String

    /// The name of the first program, without its folder.
    var program: String {
        script.pieces(between: " ").first { !$0.contains("=") }?.pieces(between: "/").last ?? ""
    }

    init(_ text: String) {
        let words = text.withoutLogins.trimmed.pieces(between: " ")
        script = zip([""] + words, words).map { Self.hidingPassword(in: $1, after: $0) }.joined(separator: " ")
        lacksPassword = script != text.trimmed
        isDetached = script.hasSuffix("&")
    }

    /// The words that run the command as it is.
    var words: String {
        Self.isPlain(script) ? script : "sh -c \(Self.quoted(script))"
    }

    /// The words that run the command with a feed from the web as its input.
    func words(filtering address: WebAddress) -> String {
        "sh -c \(Self.quoted("curl -fsSL \"$1\" | " + script)) _ \(Self.quoted(address.withoutLogin.text))"
    }

    /// The words that run a browser. Its link takes the place of `%u`, or comes last, and is never part of a script.
    func words(opening placeholder: String) throws(Untranslatable) -> String {
        var script = script
        while let ending = Self.endings.first(where: script.hasSuffix) {
            script = String(script.dropLast(ending.count)).trimmed
        }
        guard !script.isEmpty else { throw Untranslatable("it names no program") }
        script = script.contains("%u") ? script.replacing("'%u'", with: "%u") : script + " %u"
        let pieces = script.replacing("\"%u\"", with: "%u").split(separator: "%u", omittingEmptySubsequences: false)
        guard !["%F", "%T", "%t"].contains(where: { script.contains($0) }) else {
            throw Untranslatable("it passes on more than the link")
        }
        guard !script.contains(placeholder), !pieces.contains(where: Self.leavesQuoteOpen) else {
            throw Untranslatable("the link would be part of a script, where it could be run")
        }
        if Self.isPlain(pieces.joined()) { return pieces.joined(separator: placeholder) }
        return "sh -c \(Self.quoted(pieces.joined(separator: "\"$1\""))) _ \(placeholder)"
    }

    /// Knows the usual ways to give one: `-u ann:secret`, `--password secret` and `PASSWORD=secret`.
    private static func hidingPassword(in word: String, after previous: String) -> String {
        let namesPassword = { (name: String) in name.lowercased().hasSuffix("password") }
        if previous.hasPrefix("-"), namesPassword(previous) { return "PASSWORD" }
        if case (let name, .some) = word.cut(at: "="), namesPassword(name) { return name + "=PASSWORD" }
        let isLogin = ["-u", "--user"].contains(previous) && word.contains(":") && !word.contains("://")
        return isLogin ? "USER:PASSWORD" : word
    }

    /// Whether a shell would do nothing but split the text into words, and find the home folder for its program.
    private static func isPlain(_ text: String) -> Bool {
        let isAssignment = text.cut(at: " ").before.contains("=")
        return !isAssignment && !leavesQuoteOpen(text[...])
            && text.trimmingPrefix("~/").allSatisfy { $0.isLetter || $0.isNumber || plainSigns.contains($0) }
    }

    private static func leavesQuoteOpen(_ text: Substring) -> Bool {
        var quote: Character?
        for character in text where character == "\"" || character == "'" {
            quote = quote == character ? nil : quote ?? character
        }
        return quote != nil
    }

    /// After a space, `#` and `;` would begin a comment in the settings.
    private static func quoted(_ text: String) -> String {
        "'" + text.replacing("'", with: #"'\''"#).replacing(" #", with: " ''#").replacing(" ;", with: " '';") + "'"
    }
}
