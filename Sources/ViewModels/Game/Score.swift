/// How one game stands.
package struct Score: Equatable, Sendable {
    package static let roundPoints: Int = 200
    package static let tickPoints: Int = 10
    static let tickInterval: Duration = .milliseconds(100)

    package private(set) var level: Int = 1
    package private(set) var points: Int = 0
    private var pointsBeforeRound: Int = 0

    /// What this round has brought so far. It is negative once the clock is eating into earlier rounds.
    package var gain: Int { points - pointsBeforeRound }

    mutating func beginRound() {
        pointsBeforeRound = points
        points += Self.roundPoints
    }

    mutating func tick() {
        points = max(0, points - Self.tickPoints)
    }

    mutating func advance() {
        level += 1
    }
}
