import Feeds

/// A program and its arguments as the settings give them, with placeholders for what a publisher wrote.
package struct CommandTemplate: Hashable, Sendable {
    package enum Placeholder: String, CaseIterable, Sendable {
        case link, title, source, attachment, id

        package var text: String { "{\(rawValue)}" }
    }

    /// No message quotes the command, which could hold a secret.
    package struct Mistake: Error, Equatable {
        package let message: String
    }

    package let program: String
    package var arguments: [String]

    package var name: String { program.lastPathPart }

    /// Takes words that need no checking.
    package init(program: String, arguments: [String] = []) {
        self.program = program
        self.arguments = arguments
    }

    /// Splits a line into words. A command with no item, such as a feed's, takes no placeholders.
    package init(_ line: String, takesPlaceholders: Bool = true) throws(Mistake) {
        guard let split = CommandWords(line) else { throw Mistake(message: "A quotation mark is not closed.") }
        guard let words = split.commands.first, let program = words.first?.nonEmpty else {
            throw Mistake(message: "No program is named.")
        }
        self.init(program: program, arguments: Array(words.dropFirst()))
        guard !line.unquoted(words).contains(where: \.isShellSyntax) else {
            throw Mistake(message: "No shell is involved. For a pipeline or a redirection, write sh -c '…'.")
        }
        guard program.bracedNames.isEmpty else {
            let advice = program.contains(" ") ? " Take away the quotation marks round the command." : ""
            throw Mistake(message: "The program cannot be a placeholder." + advice)
        }
        for index in words.indices.dropFirst() {
            let isScript = Scripts.isScript(words[index], after: words[..<index])
            try Self.check(words[index], isScript: isScript, takesPlaceholders: takesPlaceholders)
        }
    }

    /// A script may have braces of its own.
    private static func check(_ word: String, isScript: Bool, takesPlaceholders: Bool) throws(Mistake) {
        guard takesPlaceholders else {
            guard !isScript, let placeholder = word.placeholders.first else { return }
            throw Mistake(message: "There is no item here for \(placeholder.text) to stand for.")
        }
        if isScript, let text = word.placeholders.first?.text {
            let advice = "Give it as an argument, as in sh -c 'echo \"$1\"' sh \(text)"
            throw Mistake(message: "\(text) would make a publisher's text part of a script. \(advice)")
        }
        if !isScript, word.bracedNames.contains(where: { Placeholder(rawValue: $0) == nil }) {
            let known = Placeholder.allCases.map(\.text).joined(separator: ", ")
            throw Mistake(message: "There is no such placeholder. There are \(known).")
        }
    }

    /// The arguments with their placeholders filled in. A value is never read again, so it cannot bring in another.
    package func arguments(with values: [Placeholder: String]) -> [String] {
        arguments.map { argument in
            let pieces = argument.pieces(between: "{")
            return pieces.dropFirst().reduce(pieces.first ?? "") { filled, piece in
                guard case (let name, let rest?) = piece.cut(at: "}"),
                    let value = Placeholder(rawValue: name).flatMap({ values[$0] })
                else { return filled + "{" + piece }
                let wouldBeOption = filled.isEmpty && (value + rest).utf8.first == UInt8(ascii: "-")
                return filled + (wouldBeOption ? " " : "") + value + rest
            }
        }
    }
}

extension String {
    var lastPathPart: String { pieces(between: "/").last ?? self }

    /// Each word of letters that stands between braces.
    fileprivate var bracedNames: [String] {
        pieces(between: "{").dropFirst().compactMap { piece in
            guard case (let name, .some) = piece.cut(at: "}") else { return nil }
            return name.allSatisfy(\.isLetter) ? name.nonEmpty : nil
        }
    }

    fileprivate var placeholders: [CommandTemplate.Placeholder] {
        bracedNames.compactMap(CommandTemplate.Placeholder.init)
    }

    /// An address may have an ampersand in it, so that counts only when it stands alone.
    fileprivate var isShellSyntax: Bool {
        self == "&" || self == "&&" || contains(where: "|<>".contains)
    }

    /// Those of this line's words that have no quotes round them.
    fileprivate func unquoted(_ words: [String]) -> Set<String> {
        Set(words).intersection(split(whereSeparator: \.isWhitespace).map(String.init))
    }
}
