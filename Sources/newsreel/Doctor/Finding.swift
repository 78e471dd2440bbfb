/// One thing that the doctor looked at.
struct Finding {
    enum Verdict: String {
        case good = "ok"
        /// Neither good nor bad, as when there was nothing to check.
        case note = "--"
        case bad = "FAIL"
    }

    let verdict: Verdict
    let subject: String
    let lines: [String]

    init(_ verdict: Verdict, _ subject: String, _ lines: [String]) {
        self.verdict = verdict
        self.subject = subject
        self.lines = lines
    }

    init(_ verdict: Verdict, _ subject: String, _ line: String) {
        self.init(verdict, subject, [line])
    }

    var text: String {
        let lead = "  " + verdict.rawValue.padded(to: 6) + subject.printable.padded(to: 22)
        let indent = String(repeating: " ", count: lead.count)
        return lead + lines.map(\.printable).joined(separator: "\n" + indent) + "\n"
    }
}
