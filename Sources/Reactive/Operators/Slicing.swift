extension Publisher {
    /// Drops the first `count` values.
    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        precondition(count >= 0, "Cannot drop a negative number of values")
        return AnyPublisher { outlet in
            let inlet = Inlet<Output, Failure>(during: outlet.lifetime)
            var extraDemand = Subscribers.Demand.max(count)
            var remaining = count
            outlet.onRequest { demand in
                let total = demand + extraDemand
                extraDemand = .none
                inlet.request(total)
            }
            inlet.connect(to: self) { value in
                guard remaining > 0 else { return outlet.send(value) }
                remaining -= 1
            } receiveCompletion: { completion in
                outlet.complete(completion)
            }
        }
    }

    /// Passes on the first `maxLength` values, then cancels upstream and finishes.
    public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
        precondition(maxLength >= 0, "Cannot take a negative number of values")
        return AnyPublisher { outlet in
            guard maxLength > 0 else { return outlet.complete(.finished) }
            var remaining = maxLength
            outlet.relay(self) { value in
                remaining -= 1
                guard remaining > 0 else { return outlet.finish(with: value) }
                outlet.send(value)
            } receiveCompletion: { completion in
                outlet.complete(completion)
            }
        }
    }

    /// Passes on the first value, then cancels upstream and finishes.
    public func first() -> AnyPublisher<Output, Failure> {
        prefix(1)
    }
}
