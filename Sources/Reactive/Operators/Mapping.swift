extension Publisher {
    /// Transforms each value.
    public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
        step { send in
            { value in send(transform(value)) }
        }
    }

    /// Publishes one property of each value.
    public func map<T>(_ keyPath: KeyPath<Output, T>) -> AnyPublisher<T, Failure> {
        map { $0[keyPath: keyPath] }
    }

    /// Transforms each value. A throw cancels upstream and becomes the failure.
    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, any Error> {
        AnyPublisher { outlet in
            outlet.relay(mapError { $0 as any Error }) { value in
                do {
                    outlet.send(try transform(value))
                } catch {
                    outlet.complete(.failure(error))
                }
            } receiveCompletion: { completion in
                outlet.complete(completion)
            }
        }
    }

    /// Publishes the running result of combining each value with the result before it.
    public func scan<T>(
        _ initialResult: T,
        _ nextPartialResult: @escaping (T, Output) -> T
    ) -> AnyPublisher<T, Failure> {
        step { send in
            var result = initialResult
            return { value in
                let next = nextPartialResult(result, value)
                result = next
                return send(next)
            }
        }
    }
}
