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

    var next: MuteTerm {
        Self.allCases.drop { $0 != self }.dropFirst().first ?? .lasting
    }

    /// Names a mute with its term, as in "Quay News for a week".
    package func describe(_ mute: Mute) -> String {
        self == .lasting ? mute.name : "\(mute.name) for a \(self)"
    }
}
