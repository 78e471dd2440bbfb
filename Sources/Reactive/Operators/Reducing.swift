extension Publisher {
    /// Combines all the values into one, which is published when upstream finishes.
    public func reduce<T>(
        _ initialResult: T,
        _ nextPartialResult: @escaping (T, Output) -> T
    ) -> AnyPublisher<T, Failure> {
        AnyPublisher { outlet in
            var result = initialResult
            outlet.consume(
                self,
                receiveValue: { result = nextPartialResult(result, $0) },
                receiveCompletion: outlet.unlessFailed { outlet.finish(with: result) }
            )
        }
    }

    /// Publishes all the values as one array when upstream finishes.
    public func collect() -> AnyPublisher<[Output], Failure> {
        AnyPublisher { outlet in
            var values: [Output] = []
            outlet.consume(
                self,
                receiveValue: { values.append($0) },
                receiveCompletion: outlet.unlessFailed { outlet.finish(with: values) }
            )
        }
    }
}
