/// Remembers the last thing computed, for as long as what it was computed from stays the same.
@MainActor
final class Memo<Input: Equatable, Value> {
    private var last: (input: Input, value: Value)?

    func value(for input: Input, compute: () -> Value) -> Value {
        if let last, last.input == input { return last.value }
        let value = compute()
        last = (input, value)
        return value
    }
}
