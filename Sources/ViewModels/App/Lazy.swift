/// A value that is made when it is first wanted, and shared from then on.
@MainActor
final class Lazy<Value> {
    private let make: @MainActor () -> Value
    private(set) lazy var value: Value = make()

    init(_ make: @escaping @MainActor () -> Value) {
        self.make = make
    }
}
