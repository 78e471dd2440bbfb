extension Publisher {
    /// Pairs the values of two publishers by position, finishing when no further pair is possible.
    public func zip<B: Publisher>(_ other: B) -> AnyPublisher<(Output, B.Output), Failure> where B.Failure == Failure {
        AnyPublisher { outlet in
            let left = ZipSide<Output, Failure>(during: outlet.lifetime)
            let right = ZipSide<B.Output, Failure>(during: outlet.lifetime)
            let advance = {
                if !right.values.isEmpty, let first = left.values.popFirst(), let second = right.values.popFirst() {
                    outlet.send((first, second))
                }
                if left.isExhausted || right.isExhausted { outlet.complete(.finished) }
            }
            outlet.onRequest { demand in
                left.inlet.request(demand)
                right.inlet.request(demand)
            }
            left.connect(to: self, for: outlet, changed: advance)
            right.connect(to: other, for: outlet, changed: advance)
        }
    }
}

/// One publisher of a zip, with the values that still wait for a partner.
@MainActor
private final class ZipSide<Value, Failure: Error> {
    let inlet: Inlet<Value, Failure>
    var values: Queue<Value> = Queue()
    private var isFinished: Bool = false

    var isExhausted: Bool { isFinished && values.isEmpty }

    init(during lifetime: Lifetime) {
        inlet = Inlet(during: lifetime)
    }

    func connect<Pair>(
        to upstream: some Publisher<Value, Failure>,
        for outlet: Outlet<Pair, Failure>,
        changed: @escaping () -> Void
    ) {
        let receiveValue = { (value: Value) in
            self.values.append(value)
            changed()
        }
        let receiveCompletion = outlet.unlessFailed {
            self.isFinished = true
            changed()
        }
        inlet.connect(to: upstream, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
    }
}
