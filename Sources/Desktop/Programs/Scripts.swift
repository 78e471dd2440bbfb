/// Tells which of a command's arguments will be run as code, where a publisher's text must never be.
enum Scripts {
    /// These take code as an argument. A name is listed without its version.
    private static let interpreters: Set<String> = [
        "ash", "awk", "bash", "csh", "dash", "deno", "emacs", "emacsclient", "fish", "gawk", "jq", "ksh", "lua", "mawk",
        "mksh", "node", "nu", "nvim", "perl", "php", "psql", "pwsh", "python", "ruby", "screen", "sed", "sh", "sqlite",
        "su", "tcsh", "tmux", "vi", "vim", "zsh",
    ]
    /// These join all of their arguments into a line for a shell.
    private static let joiners: Set<String> = ["i3-msg", "parallel", "ssh", "swaymsg", "watch"]
    private static let codeOptions: Set<String> = ["-c", "-e", "-ec", "-ic", "-lc", "--command", "--eval"]
    private static let codeMarks: String = ";|&$()<>`"

    /// Where it cannot be sure, this takes the argument for a script.
    static func isScript(_ argument: String, after earlier: ArraySlice<String>) -> Bool {
        if earlier.contains(where: { joiners.contains($0.lastPathPart) }) { return true }
        // An interpreter's first operand is its code, or names the file that is.
        if endsInInterpreter(earlier) { return true }

        let isInterpreted = earlier.contains(where: isInterpreter)
        let isAnnounced = earlier.last.map(codeOptions.contains) == true
        let isPhrase = argument.contains { $0.isWhitespace || codeMarks.contains($0) }
        return isPhrase ? isInterpreted || isAnnounced : isInterpreted && isAnnounced
    }

    /// In `sh -c SCRIPT sh`, the second `sh` is only the script's name for itself.
    private static func endsInInterpreter(_ words: ArraySlice<String>) -> Bool {
        guard let last = words.lastIndex(where: { !$0.hasPrefix("-") }), isInterpreter(words[last]) else {
            return false
        }
        let beforeScript = words[..<last].dropLast()
        return beforeScript.last.map(codeOptions.contains) != true || !beforeScript.contains(where: isInterpreter)
    }

    private static func isInterpreter(_ word: String) -> Bool {
        interpreters.contains(String(word.lastPathPart.prefix { !$0.isNumber }))
    }
}
