/// Whether a value can cross threads and be a key, and is told from one that differs.
func isDistinctValue<Value: Hashable & Sendable>(_ value: Value, from other: Value) -> Bool {
    value != other && Set([value, value, other]).count == 2
}

/// Compiles only for a type that is `Sendable`.
func requireSendable(_: (some Sendable).Type) {}
