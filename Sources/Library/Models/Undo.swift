import FoundationEssentials

/// The steps that put back exactly what one write changed.
package struct Undo: Sendable {
    enum Step: Sendable {
        case read(id: String, at: Date?)
        /// Removes the marks that one mark-all made.
        case sweep(Int64, count: Int)
        case saved(id: String, SavedCopy?)
        case tag(TagChange)
        case note(NoteChange)
        case subscription(FeedSubscription)
        case location(FeedLocation)
        case mute(Mute, isMuted: Bool, until: Date?)
        case shelved(shelf: String, id: String, ShelvedCopy?)
        case ungrouped(id: String)
    }

    let steps: [Step]

    /// Whether the write changed nothing.
    package var isEmpty: Bool { steps.isEmpty }

    /// How many articles a mark-all marked as read. Any other write has none.
    package var sweptCount: Int {
        guard case .sweep(_, let count) = steps.first else { return 0 }
        return count
    }

    init(_ steps: [Step] = []) {
        self.steps = steps
    }

    /// Takes back several writes as one.
    package init(joining undos: [Undo]) {
        steps = undos.flatMap(\.steps)
    }

    func apply(to database: Connection) throws {
        for step in steps.reversed() {
            switch step {
            case .read(let id, let date): try ReadMarks(database: database).set(id, readAt: date)
            case .sweep(let sweep, _): try ReadMarks(database: database).remove(sweep: sweep)
            case .saved(let id, let copy): try SavedArticles(database: database).set(id, to: copy)
            case .tag(let change): try Tags(database: database).apply(change)
            case .note(let change): try Notes(database: database).apply(change)
            case .subscription(let subscription): try SubscriptionTable(database: database).restore(subscription)
            case .location(let location): try FeedEditor(database: database).restore(location)
            case .mute(let mute, let isMuted, let expiry):
                _ = try Mutes(database: database).setMuted(isMuted, mute, until: expiry)
            case .shelved(let shelf, let id, let copy): try Shelves(database: database).set(id, on: shelf, to: copy)
            case .ungrouped(let id): try database.run("DELETE FROM ungrouped WHERE id = \(id)")
            }
        }
    }
}
