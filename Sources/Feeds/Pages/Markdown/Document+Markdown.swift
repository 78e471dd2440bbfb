extension Document {
    /// The document as CommonMark, with GitHub's tables and struck text. The first level of heading is left for a title.
    package var markdown: String {
        var lines: [String] = []
        var previous: Block?
        for block in blocks {
            if let previous, !block.joinsList(of: previous) {
                lines.append(Self.line("", under: block.containers(sharedWith: previous).map(\.indent).joined()))
            }
            let marks = block.containers.map(\.mark).joined()
            let indent = block.containers.map(\.indent).joined()
            for (index, text) in markdown(of: block.content).pieces(between: "\n").enumerated() {
                lines.append(Self.line(text, under: index == 0 ? marks : indent))
            }
            previous = block
        }
        return lines.joined(separator: "\n")
    }

    private static func line(_ text: String, under prefix: String) -> String {
        text.isEmpty ? String(prefix.reversed().drop { $0 == " " }.reversed()) : prefix + text
    }

    private func markdown(of content: Content) -> String {
        switch content {
        case .heading(let level, let runs):
            return Markdown.heading(oneLine(of: runs), level: max(level, 2))
        case .paragraph(let runs):
            return paragraph(of: runs)
        case .code(let code):
            let fence = Markdown.fence(for: code, atLeast: 3)
            return "\(fence)\n\(code)\n\(fence)"
        case .table(let table):
            return markdown(of: table)
        case .picture(let picture):
            return Markdown.picture(picture) + (picture.caption.isEmpty ? "" : "\n\n" + paragraph(of: picture.caption))
        case .rule:
            // Hyphens would make a rule of the bullet before them too.
            return "***"
        }
    }

    /// Markdown has no table without a header, so such a table gets an empty one.
    private func markdown(of table: Table) -> String {
        var rows = table.rows.map { row in row.map { oneLine(of: $0, isInTable: true) } }
        let width = rows.first?.count ?? 0
        if !table.hasHeader { rows.insert(Array(repeating: "", count: width), at: 0) }
        rows.insert(Array(repeating: "---", count: width), at: min(1, rows.count))
        return rows.map { "| \($0.joined(separator: " | ")) |" }.joined(separator: "\n")
    }

    private func paragraph(of runs: [Run]) -> String {
        let lines = runs.lines.map(MarkdownLine(links: links).text)
        return lines.map(Markdown.escapingBlockMark).joined(separator: Markdown.lineBreak)
    }

    private func oneLine(of runs: [Run], isInTable: Bool = false) -> String {
        runs.lines.map(MarkdownLine(links: links, isInTable: isInTable).text).joined(separator: " ")
    }
}

extension Document.Block {
    /// The quotes and items that go on from the block before.
    fileprivate func containers(sharedWith previous: Document.Block) -> [Document.Container] {
        let pairs = zip(containers, previous.containers)
        return pairs.prefix { own, earlier in own.mark == own.indent && own.indent == earlier.indent }.map(\.0)
    }

    /// Whether it begins an item that needs no blank line. Only a bullet or a 1 can begin a list beneath a paragraph.
    fileprivate func joinsList(of previous: Document.Block) -> Bool {
        let depth = containers(sharedWith: previous).count
        guard followsClosely, case .item(let marker, isFirstBlock: true)? = containers.dropFirst(depth).first else {
            return false
        }
        switch marker {
        case .bullet: return true
        case .number(let number, _):
            return number == 1 || previous.containers.dropFirst(depth).contains(where: \.isItem)
        case .indent: return false
        }
    }
}

extension Document.Container {
    /// Markdown's numbers have no sign, and nine digits at most.
    private static let highestNumber: Int = 999_999_999

    /// What comes before a block's first line.
    fileprivate var mark: String {
        if case .item(_, isFirstBlock: false) = self { indent } else { opening }
    }

    /// What comes before its other lines.
    fileprivate var indent: String {
        self == .quote ? opening : String(repeating: " ", count: opening.count)
    }

    fileprivate var isItem: Bool { self != .quote && !opening.isEmpty }

    private var opening: String {
        switch self {
        case .quote: "> "
        case .item(.bullet, _): "- "
        case .item(.number(let number, _), _): "\(min(max(number, 0), Self.highestNumber)). "
        case .item(.indent, _): ""
        }
    }
}
