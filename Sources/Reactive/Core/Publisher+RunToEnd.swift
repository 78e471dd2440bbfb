extension Publisher {
    /// Runs a publisher to its end, with no token to keep. `receive` gets each value, and the failure if there is one.
    package func runToEnd(_ receive: @escaping (Result<Output, Failure>) -> Void) {
        var token: AnyCancellable?
        var hasEnded = false
        let subscription = sink(
            receiveCompletion: { completion in
                hasEnded = true
                if case .failure(let error) = completion { receive(.failure(error)) }
                token?.cancel()
                token = nil
            },
            receiveValue: { receive(.success($0)) })
        if !hasEnded { token = subscription }
    }
}
