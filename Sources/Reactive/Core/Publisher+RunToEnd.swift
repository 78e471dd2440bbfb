extension Publisher {
    /// Runs a publisher to its end, with no token to keep.
    package func runToEnd(_ finish: @escaping (Result<Output, Failure>) -> Void) {
        var token: AnyCancellable?
        var hasEnded = false
        let subscription = sink(
            receiveCompletion: { completion in
                hasEnded = true
                if case .failure(let error) = completion { finish(.failure(error)) }
                token?.cancel()
                token = nil
            },
            receiveValue: { finish(.success($0)) })
        if !hasEnded { token = subscription }
    }
}
