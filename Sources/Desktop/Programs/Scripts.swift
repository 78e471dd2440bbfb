/// Tells which of a command's arguments will be run as code, where a publisher's text must never be.
enum Scripts {
    /// These take code as an argument. A name is listed without its version.
    private static let interpreters: Set<String> = [
        "ash", "awk", "bash", "csh", "dash", "deno", "emacs", "emacsclient", "fish", "gawk", "jq", "ksh", "lua", "mawk",
        "mksh", "node", "nu", "nvim", "perl", "php", "psql", "pwsh", "python", "ruby", "sed", "sh", "sqlite", "su",
        "tcsh", "vi", "vim", "zsh",
    ]
    /// Given a file with its own ending, an interpreter passes all that follows to that file.
    private static let fileEndings: [String: String] = [
        "bash": ".sh", "lua": ".lua", "node": ".js", "perl": ".pl", "php": ".php", "python": ".py", "ruby": ".rb",
        "sh": ".sh",
    ]
    /// These may run any of their arguments, as tmux does with a `#(…)` in a message.
    private static let evaluators: Set<String> = ["i3-msg", "parallel", "screen", "ssh", "swaymsg", "tmux", "watch"]
    private static let codeMarks: String = ";|&$()<>`"

    /// Where it cannot be sure, this takes the argument for a script.
    static func isScript(_ argument: String, after earlier: ArraySlice<String>) -> Bool {
        if earlier.contains(where: { evaluators.contains($0.lastPathPart) }) { return true }
        // An interpreter's first operand is its code, or names the file that is.
        if endsInInterpreter(earlier) { return true }

        let isInterpreted = zip(earlier, earlier.dropFirst() + [""]).contains(where: takesCode)
        let isAnnounced = earlier.last.map(announcesCode) == true
        let isPhrase = argument.contains { $0.isWhitespace || codeMarks.contains($0) }
        return isPhrase ? isInterpreted || isAnnounced : isInterpreted && isAnnounced
    }

    /// In `sh -c SCRIPT sh`, the second `sh` is only the script's name for itself.
    private static func endsInInterpreter(_ words: ArraySlice<String>) -> Bool {
        guard let last = words.lastIndex(where: { !$0.hasPrefix("-") }), isInterpreter(words[last]) else {
            return false
        }
        let beforeScript = words[..<last].dropLast()
        return beforeScript.last.map(announcesCode) != true || !beforeScript.contains(where: isInterpreter)
    }

    private static func takesCode(_ word: String, before next: String) -> Bool {
        isInterpreter(word) && fileEndings[unversioned(word)].map(next.hasSuffix) != true
    }

    /// Short options may be run together, as in `bash -xc`.
    private static func announcesCode(_ option: String) -> Bool {
        guard option.hasPrefix("-"), !option.hasPrefix("--") else { return ["--command", "--eval"].contains(option) }
        return option.contains("c") && option.count <= 5 || option.hasSuffix("e") && option.count <= 4
    }

    private static func isInterpreter(_ word: String) -> Bool {
        interpreters.contains(unversioned(word))
    }

    private static func unversioned(_ word: String) -> String {
        String(word.lastPathPart.prefix { !$0.isNumber })
    }
}
