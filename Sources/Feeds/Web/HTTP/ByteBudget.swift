import Synchronization

/// The memory that the bodies of all transfers may take together.
package final class ByteBudget: Sendable {
    /// What one body has taken, which is given back when the share goes.
    package final class Share: Sendable, Hashable {
        private let budget: ByteBudget

        fileprivate init(of budget: ByteBudget) {
            self.budget = budget
        }

        deinit {
            trim(to: 0)
        }

        /// Makes room for a body of this size, if the budget has it. A body that is alone always has room.
        func grow(to size: Int) -> Bool {
            guard size > ByteBudget.allowance else { return true }
            let (id, needed) = (ObjectIdentifier(self), size - ByteBudget.allowance)
            return budget.taken.withLock { taken in
                let own = taken[id, default: 0]
                guard needed > own else { return true }
                let others = taken.values.reduce(0, +) - own
                guard others == 0 || needed <= budget.limit - others else { return false }
                taken[id] = needed
                return true
            }
        }

        /// Gives back what a body of this size does not need.
        func trim(to size: Int) {
            let (id, needed) = (ObjectIdentifier(self), max(0, size - ByteBudget.allowance))
            let isSmaller = budget.taken.withLock { taken in
                guard needed < taken[id, default: 0] else { return false }
                taken[id] = needed > 0 ? needed : nil
                return true
            }
            if isSmaller { budget.onRelease() }
        }

        package static func == (left: Share, right: Share) -> Bool {
            left === right
        }

        package func hash(into hasher: inout Hasher) {
            hasher.combine(ObjectIdentifier(self))
        }
    }

    /// This much of each body is not counted, so that large answers never hold up an ordinary one.
    static let allowance: Int = 512 << 10

    private let limit: Int
    private let onRelease: @Sendable () -> Void
    private let taken: Mutex<[ObjectIdentifier: Int]> = Mutex([:])

    /// `onRelease` is called, on any thread, whenever room has come free.
    init(limit: Int, onRelease: @escaping @Sendable () -> Void) {
        self.limit = limit
        self.onRelease = onRelease
    }

    func makeShare() -> Share {
        Share(of: self)
    }
}
