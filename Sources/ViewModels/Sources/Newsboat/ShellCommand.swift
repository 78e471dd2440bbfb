import Feeds

/// A command that newsboat hands to a shell, and the words by which the settings run it without one.
struct ShellCommand {
    private static let plainSigns: String = " -_./:=,@+%\"'"
    /// What keeps a program out of newsboat's way, which newsreel sees to itself.
    private static let endings: [String] = ["&", "2>&1", "2>/dev/null", "&>/dev/null", ">/dev/null", "> /dev/null"]

    /// Whether newsboat did not wait for the program.
    let isDetached: Bool
    private let script: String

    /// No password is kept, because the words are printed.
    init(_ text: String) {
        script = text.withoutLogins.trimmed
        isDetached = script.hasSuffix("&")
    }

    /// The words that run the command as it is.
    var words: String {
        Self.isPlain(script) ? script : "sh -c \(Self.quoted(script))"
    }

    /// The words that run the command with a feed from the web as its input.
    func words(filtering address: WebAddress) -> String {
        "sh -c \(Self.quoted("curl -fsSL \"$1\" | " + script)) sh \(Self.quoted(address.withoutLogin.text))"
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
        guard !pieces.contains(where: Self.leavesQuoteOpen) else {
            throw Untranslatable("it puts the link inside quotation marks, where it could be run")
        }
        if Self.isPlain(pieces.joined()) { return pieces.joined(separator: placeholder) }
        return "sh -c \(Self.quoted(pieces.joined(separator: "\"$1\""))) sh \(placeholder)"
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
