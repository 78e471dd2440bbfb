import Library

/// How long a new mute is to last.
package enum MuteTerm: CaseIterable, Sendable {
    case lasting, day, week, month

    var duration: Duration? {
        switch self {
        case .lasting: nil
        case .day: .seconds(86_400)
        case .week: .seconds(7 * 86_400)
        case .month: .seconds(30 * 86_400)
        }
    }

    /// The next term or the one before, and round from the last to the first.
    func neighbour(going direction: Direction) -> MuteTerm {
        let terms = direction == .forward ? Self.allCases : Self.allCases.reversed()
        return terms.drop { $0 != self }.dropFirst().first ?? terms[0]
    }

    /// Names a mute with its term, as in "Quay News for a week".
    package func describe(_ mute: Mute) -> String {
        self == .lasting ? mute.name : "\(mute.name) for a \(self)"
    }
}
