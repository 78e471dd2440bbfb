extension Publisher {
    /// Publishes the newest value of both sides whenever either changes, once each has had one.
    public func combineLatest<B: Publisher>(
        _ other: B
    ) -> AnyPublisher<(Output, B.Output), Failure> where B.Failure == Failure {
        AnyPublisher { outlet in
            let left = Inlet<Output, Failure>(during: outlet.lifetime)
            let right = Inlet<B.Output, Failure>(during: outlet.lifetime)
            var newestLeft: Output?
            var newestRight: B.Output?
            var unfinished = 2

            // A value that yields no pair meets no demand, so its side is asked for another.
            let receiveLeft = { (value: Output) in
                newestLeft = .some(value)
                guard let partner = newestRight else { return left.request(.max(1)) }
                outlet.sendLatest((value, partner))
            }
            let receiveRight = { (value: B.Output) in
                newestRight = .some(value)
                guard let partner = newestLeft else { return right.request(.max(1)) }
                outlet.sendLatest((partner, value))
            }
            let sideEnded = outlet.unlessFailed {
                unfinished -= 1
                if unfinished == 0 { outlet.complete(.finished) }
            }

            outlet.onRequest { demand in
                left.request(demand)
                right.request(demand)
            }
            left.connect(to: self, receiveValue: receiveLeft, receiveCompletion: sideEnded)
            right.connect(to: other, receiveValue: receiveRight, receiveCompletion: sideEnded)
        }
    }

    /// Publishes the newest values of three publishers.
    public func combineLatest<B: Publisher, C: Publisher>(
        _ second: B,
        _ third: C
    ) -> AnyPublisher<(Output, B.Output, C.Output), Failure> where B.Failure == Failure, C.Failure == Failure {
        combineLatest(second).combineLatest(third).map { pair, last in (pair.0, pair.1, last) }
    }

    /// Publishes the newest values of four publishers.
    public func combineLatest<B: Publisher, C: Publisher, D: Publisher>(
        _ second: B,
        _ third: C,
        _ fourth: D
    ) -> AnyPublisher<(Output, B.Output, C.Output, D.Output), Failure>
    where B.Failure == Failure, C.Failure == Failure, D.Failure == Failure {
        combineLatest(second, third).combineLatest(fourth).map { trio, last in (trio.0, trio.1, trio.2, last) }
    }

    /// Transforms the newest values of two publishers.
    public func combineLatest<B: Publisher, T>(
        _ other: B,
        _ transform: @escaping (Output, B.Output) -> T
    ) -> AnyPublisher<T, Failure> where B.Failure == Failure {
        combineLatest(other).map(transform)
    }

    /// Transforms the newest values of three publishers.
    public func combineLatest<B: Publisher, C: Publisher, T>(
        _ second: B,
        _ third: C,
        _ transform: @escaping (Output, B.Output, C.Output) -> T
    ) -> AnyPublisher<T, Failure> where B.Failure == Failure, C.Failure == Failure {
        combineLatest(second, third).map(transform)
    }

    /// Transforms the newest values of four publishers.
    public func combineLatest<B: Publisher, C: Publisher, D: Publisher, T>(
        _ second: B,
        _ third: C,
        _ fourth: D,
        _ transform: @escaping (Output, B.Output, C.Output, D.Output) -> T
    ) -> AnyPublisher<T, Failure> where B.Failure == Failure, C.Failure == Failure, D.Failure == Failure {
        combineLatest(second, third, fourth).map(transform)
    }
}
