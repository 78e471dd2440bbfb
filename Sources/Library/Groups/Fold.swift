import Feeds
import FoundationEssentials

/// The members of a group that one list has, which it shows as one row.
///
/// The row's place and its lead go by what was known at a date, so a newcomer changes neither.
struct Fold {
    /// These are oldest first.
    let members: [Member]
    /// The position at which the row stands.
    let position: Int64
    let lead: Member
    let outletCount: Int

    /// This fails unless two outlets are left, since one outlet's articles are seldom about one event.
    private init?(_ members: [Member], asOf date: Date) {
        outletCount = Set(members.map(\.outlet)).count
        let cutoff = max(date, members.map(\.placementDate).min() ?? date)
        let settled = members.filter { $0.placementDate <= cutoff }
        guard outletCount > 1, let earliest = settled.first, let latest = settled.last else { return nil }
        let elections = settled.compactMap { member in member.electionDate.map { (member: member, date: $0) } }
        self.members = members
        position = latest.position
        lead = elections.filter { $0.date <= cutoff }.max { $0.date < $1.date }?.member ?? earliest
    }

    /// The members must be oldest first.
    static func all(of members: [Member], asOf date: Date) -> [Fold] {
        Dictionary(grouping: members, by: \.group).values.compactMap { Fold($0, asOf: date) }
    }

    func outletCount(where isCounted: (Member) -> Bool) -> Int {
        Set(members.filter(isCounted).map(\.outlet)).count
    }

    /// Reads the lead's row, with the others in it.
    func row(in database: Connection) throws -> ArticleRow? {
        let table = ArticleTable(database: database)
        let ordered = [lead] + members.reversed().filter { $0.position != lead.position }
        let rows = try ordered.compactMap { member in
            try table.articleRow(at: member.position).map { (row: $0, outlet: member.outlet) }
        }
        var row = ArticleRow(leading: rows, group: lead.group)
        row?.position = position
        return row
    }
}

extension [Fold] {
    /// The folds by the position of each of their members.
    var byMember: [Int64: Fold] {
        Dictionary(flatMap { fold in fold.members.map { ($0.position, fold) } }) { first, _ in first }
    }
}
