extension Subscribers {
    /// A number of values that a subscriber is ready for.
    public struct Demand: Hashable, Comparable, Sendable {
        /// The number of values, or nil when there is no limit.
        public let max: Int?

        /// As many values as the publisher has.
        public static let unlimited: Demand = Demand(max: nil)

        /// No values.
        public static let none: Demand = Demand(max: 0)

        /// At most `count` values. A negative count is a programmer error.
        public static func max(_ count: Int) -> Demand {
            precondition(count >= 0, "Demand cannot be negative")
            return Demand(max: count)
        }

        /// The sum, which is unlimited if it overflows.
        public static func + (lhs: Demand, rhs: Demand) -> Demand {
            guard let left = lhs.max, let right = rhs.max else { return .unlimited }
            let (sum, overflow) = left.addingReportingOverflow(right)
            return overflow ? .unlimited : .max(sum)
        }

        /// The difference, which stops at none. Unlimited demand stays unlimited.
        public static func - (lhs: Demand, rhs: Demand) -> Demand {
            guard let left = lhs.max else { return .unlimited }
            guard let right = rhs.max, right < left else { return .none }
            return .max(left - right)
        }

        public static func += (lhs: inout Demand, rhs: Demand) {
            lhs = lhs + rhs
        }

        public static func -= (lhs: inout Demand, rhs: Demand) {
            lhs = lhs - rhs
        }

        public static func < (lhs: Demand, rhs: Demand) -> Bool {
            guard let left = lhs.max else { return false }
            guard let right = rhs.max else { return true }
            return left < right
        }
    }
}
