extension Outlet {
    /// Subscribes to `upstream`, passing it the unmet demand and every later request.
    func relay<Upstream: Publisher>(
        _ upstream: Upstream,
        receiveValue: @escaping (Upstream.Output) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) {
        let inlet = Inlet<Upstream.Output, Upstream.Failure>(during: lifetime)
        onRequest(inlet.request)
        inlet.connect(to: upstream, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
    }

    /// Relays the values of `upstream` unchanged, leaving its ending to the caller.
    func forward<Upstream: Publisher>(
        _ upstream: Upstream,
        receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) where Upstream.Output == Output {
        relay(upstream, receiveValue: { self.send($0) }, receiveCompletion: receiveCompletion)
    }

    /// Subscribes to `upstream` with unlimited demand, whatever the subscriber has asked for.
    func consume<Upstream: Publisher>(
        _ upstream: Upstream,
        receiveValue: @escaping (Upstream.Output) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) {
        let inlet = Inlet<Upstream.Output, Upstream.Failure>(during: lifetime)
        inlet.request(.unlimited)
        inlet.connect(to: upstream, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
    }

    /// Sends the value and finishes, or fails.
    func resolve(_ result: Result<Output, Failure>) {
        switch result {
        case .success(let value): finish(with: value)
        case .failure(let error): complete(.failure(error))
        }
    }

    /// Makes the completion handler of one upstream among several: any failure ends them all.
    func unlessFailed(_ finished: @escaping () -> Void) -> (Subscribers.Completion<Failure>) -> Void {
        { completion in
            switch completion {
            case .finished: finished()
            case .failure: self.complete(completion)
            }
        }
    }
}
