extension Publisher {
    /// Transforms each value and drops the nil results, asking upstream for another in place of each.
    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        AnyPublisher { outlet in
            let inlet = Inlet<Output, Failure>(during: outlet.lifetime)
            outlet.onRequest(inlet.request)
            inlet.connect(to: self) { value in
                guard let result = transform(value) else { return inlet.request(.max(1)) }
                outlet.send(result)
            } receiveCompletion: { completion in
                outlet.complete(completion)
            }
        }
    }

    /// Passes on the values that satisfy `isIncluded`.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        compactMap { isIncluded($0) ? .some($0) : .none }
    }

    /// Drops each value that `isDuplicate` matches with the one before it.
    public func removeDuplicates(by isDuplicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
        Deferred {
            var newest: Output?
            return filter { value in
                let predecessor = newest
                newest = .some(value)
                guard let predecessor else { return true }
                return !isDuplicate(predecessor, value)
            }
        }
        .eraseToAnyPublisher()
    }

    /// Drops every value and passes on the completion.
    public func ignoreOutput() -> AnyPublisher<Never, Failure> {
        AnyPublisher { outlet in
            outlet.consume(self, receiveValue: { _ in }, receiveCompletion: outlet.complete)
        }
    }
}

extension Publisher where Output: Equatable {
    /// Drops each value that equals the one before it.
    public func removeDuplicates() -> AnyPublisher<Output, Failure> {
        removeDuplicates { $0 == $1 }
    }
}
