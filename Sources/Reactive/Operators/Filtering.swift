extension Publisher {
    /// Transforms each value and drops the nil results, asking upstream for another in place of each.
    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        step { send in
            { value in
                guard let result = transform(value) else { return .max(1) }
                return send(result)
            }
        }
    }

    /// Passes on the values that satisfy `isIncluded`.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        step { send in
            { value in isIncluded(value) ? send(value) : .max(1) }
        }
    }

    /// Drops each value that `isDuplicate` matches with the one before it.
    public func removeDuplicates(by isDuplicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
        step { send in
            var newest: Output?
            return { value in
                let predecessor = newest
                newest = .some(value)
                if let predecessor, isDuplicate(predecessor, value) { return .max(1) }
                return send(value)
            }
        }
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
