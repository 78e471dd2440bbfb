/// How far the screens trail what the user has done, from least to most. Only work on this machine counts.
package enum Backlog: Comparable, Sendable {
    case nothing
    /// Read marks are still to be written. They neither add a row to a list nor take one away.
    case readMarks
    /// Rows or text are still to come or go.
    case content
}
