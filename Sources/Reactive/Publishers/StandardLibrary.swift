extension Sequence {
    /// Publishes the elements as they are demanded, and finishes right after the last.
    @MainActor
    public var publisher: AnyPublisher<Element, Never> {
        AnyPublisher { outlet in
            var iterator = makeIterator()
            // Reading one ahead finds the end without waiting for more demand.
            var upcoming = iterator.next()
            var isEmitting = false
            if upcoming == nil { outlet.complete(.finished) }

            outlet.onRequest { _ in
                guard !isEmitting else { return }
                isEmitting = true
                while outlet.isOpen, outlet.demand > .none, let element = upcoming {
                    outlet.send(element)
                    upcoming = outlet.isOpen ? iterator.next() : nil
                }
                isEmitting = false
                if upcoming == nil { outlet.complete(.finished) }
            }
        }
    }
}

extension Optional {
    /// Publishes the value, if there is one, and finishes.
    @MainActor
    public var publisher: AnyPublisher<Wrapped, Never> {
        guard let value = self else { return AnyPublisher(Empty()) }
        return AnyPublisher(Just(value))
    }
}

extension Result {
    /// Publishes the value and finishes, or fails.
    @MainActor
    public var publisher: AnyPublisher<Success, Failure> {
        AnyPublisher { $0.resolve(self) }
    }
}
