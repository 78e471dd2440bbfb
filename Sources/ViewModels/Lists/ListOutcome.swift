import Feeds
import FoundationEssentials

/// How a list ended up, for a command that prints it once. Stored rows can come with an error.
package struct ListOutcome<Row> {
    package var rows: [Row]
    package var error: ServiceError?
    /// When the service gave the rows.
    package var date: Date?
    package var credits: [Service]
}
