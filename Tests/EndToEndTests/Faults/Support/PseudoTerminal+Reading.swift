import TestSupport

/// The titles of the stories that are read, and of those that are saved.
struct Marks: Equatable {
    var read: Set<String> = []
    var saved: Set<String> = []

    var count: Int { read.count + saved.count }

    mutating func add(_ other: Marks) {
        read.formUnion(other.read)
        saved.formUnion(other.saved)
    }

    func subtracting(_ other: Marks) -> Marks {
        Marks(read: read.subtracting(other.read), saved: saved.subtracting(other.saved))
    }
}

extension Marks {
    init(_ rows: [Subscriber.Row]) {
        self.init(read: Set(rows.filter(\.read).map(\.title)), saved: Set(rows.filter(\.saved).map(\.title)))
    }
}

extension PseudoTerminal {
    /// What the list shows of a newsroom's stories: a dot before an unread title, and a star after a saved one.
    var marks: Marks {
        var marks = Marks()
        for line in screen.lines {
            guard let title = line.firstMatch(of: /Note [\d-]+\./).map({ String($0.output) }) else { continue }
            if !line.contains("●") { marks.read.insert(title) }
            if line.contains("★") { marks.saved.insert(title) }
        }
        return marks
    }

    /// Counted from the first story on the screen.
    var selectedRow: Int? {
        screen.lines.filter { $0.contains(" Note ") }.firstIndex { $0.contains("▌") }
    }

    /// Waits for a box that says something, wherever its lines happen to be wrapped.
    func wait(forBoxSaying text: String) async throws {
        try await wait(until: "a box says “\(text)”") { terminal in
            let insides = terminal.screen.lines.flatMap {
                $0.split(separator: "│", omittingEmptySubsequences: false).dropFirst().dropLast()
            }
            return insides.joined().filter { $0 != " " }.contains(text.filter { $0 != " " })
        }
    }
}
