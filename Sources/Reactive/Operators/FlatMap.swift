extension Publisher {
    /// Turns each value into a publisher and interleaves their values, running at most `maxPublishers` at once.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited,
        _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, Failure> where P.Failure == Failure {
        interleave(maxPublishers, transform)
    }

    /// Interleaves publishers that cannot fail.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited,
        _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, Failure> where P.Failure == Never {
        interleave(maxPublishers) { transform($0).setFailureType(to: Failure.self) }
    }

    func interleave<Child: Publisher>(
        _ limit: Subscribers.Demand,
        _ transform: @escaping (Output) -> Child
    ) -> AnyPublisher<Child.Output, Failure> where Child.Failure == Failure {
        precondition(limit > .none, "maxPublishers must be at least one")
        return AnyPublisher { outlet in
            let outer = Inlet<Output, Failure>(during: outlet.lifetime)
            // The count includes upstream as well as the children.
            var unfinished = 1
            let finishOne = {
                unfinished -= 1
                if unfinished == 0 { outlet.complete(.finished) }
            }
            outer.request(limit)
            outer.connect(to: self) { value in
                unfinished += 1
                outlet.merge(transform(value)) {
                    finishOne()
                    outer.request(.max(1))
                }
            } receiveCompletion: { completion in
                outlet.unlessFailed(finishOne)(completion)
            }
        }
    }
}

extension Publisher where Failure == Never {
    /// Interleaves publishers that can fail, made from one that cannot.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited,
        _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, P.Failure> {
        setFailureType(to: P.Failure.self).interleave(maxPublishers, transform)
    }

    /// Interleaves publishers where nothing can fail.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited,
        _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, Never> where P.Failure == Never {
        interleave(maxPublishers, transform)
    }
}

extension Outlet {
    /// Passes on the values of `child`. Under finite demand it is asked for the next once the last is delivered.
    fileprivate func merge(_ child: some Publisher<Output, Failure>, finished: @escaping () -> Void) {
        let inlet = Inlet<Output, Failure>(during: lifetime)
        let askForMore = { inlet.request(self.demand == .unlimited ? .unlimited : .max(1)) }
        askForMore()
        inlet.connect(
            to: child,
            receiveValue: { self.send($0, then: askForMore) },
            receiveCompletion: unlessFailed(finished)
        )
    }
}
