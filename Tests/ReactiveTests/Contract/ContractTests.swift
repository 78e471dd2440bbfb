import Reactive
import Testing

/// The promises that every operator keeps.
@MainActor
struct ContractTests {
    enum ExitStatus: CaseIterable {
        case finish
        case failure
        case cancel
    }

    private let scheduler: TestScheduler = TestScheduler()

    @Test(arguments: OperatorCase.all)
    func eventsComeInOrderAndStopAtTheCompletion(_ subject: OperatorCase) {
        let source = NumberProbe()
        let recorder = subject.apply(source.eraseToAnyPublisher(), scheduler).record()
        source.offerSubscription()
        expectEqual(source.calls.last, .cancel)
        play(to: source)
        source.send(4)
        source.fail(.first)
        settle()
        expectEqual(recorder.history, wholeHistory(of: subject.output))
    }

    @Test(arguments: OperatorCase.all)
    func synchronousSource(_ subject: OperatorCase) {
        let recorder = subject.apply(numbers(1...3), scheduler).record()
        settle()
        expectEqual(recorder.history, wholeHistory(of: subject.burstOutput))
    }

    @Test(arguments: OperatorCase.all)
    func demandOfOneRequested(_ subject: OperatorCase) {
        let recorder = subject.apply(numbers(1...3), scheduler).record(demand: .max(1))
        for requested in 1...5 {
            settle()
            if subject.isLossy {
                #expect(recorder.values.count <= requested)
            } else {
                expectEqual(recorder.values, Array(subject.burstOutput.prefix(requested)))
            }
            recorder.request(1)
        }
        expectEqual(recorder.history.last, .finished)
    }

    @Test(arguments: OperatorCase.all)
    func demandOfOneReturned(_ subject: OperatorCase) {
        let recorder = subject.apply(numbers(1...3), scheduler).record(demand: .max(1)) { _ in .max(1) }
        settle()
        expectEqual(recorder.history, wholeHistory(of: subject.burstOutput))
    }

    @Test(arguments: OperatorCase.all)
    func returnedDemandIsCountedOnce(_ subject: OperatorCase) {
        let recorder = subject.apply(numbers(1...3), scheduler).record(demand: .max(1)) {
            $0.values.count == 1 ? .max(1) : .none
        }
        settle()
        expectEqual(recorder.values, Array(subject.burstOutput.prefix(2)))
    }

    @Test(arguments: OperatorCase.all, [false, true])
    func cancelInsideDelivery(_ subject: OperatorCase, isSynchronous: Bool) {
        let source = NumberProbe()
        var open = 0
        let counted = (isSynchronous ? numbers(1...3) : source.eraseToAnyPublisher()).handleEvents(
            receiveSubscription: { _ in open += 1 },
            receiveCompletion: { _ in open -= 1 },
            receiveCancel: { open -= 1 }
        )
        var openAfterCancel = 0
        let recorder = subject.apply(counted, scheduler).record { recorder in
            recorder.cancel()
            recorder.cancel()
            openAfterCancel = open
            return .unlimited
        }
        play(to: source)
        let first = (isSynchronous ? subject.burstOutput : subject.output).first
        expectEqual(recorder.history, [.subscribed, first.map(Event.value) ?? .finished])
        expectEqual([openAfterCancel, open], [0, 0])
    }

    @Test(arguments: OperatorCase.all)
    func reentrantSend(_ subject: OperatorCase) {
        let source = NumberProbe()
        var script = (1...3).makeIterator()
        let step = {
            guard let value = script.next() else { return source.finish() }
            source.send(value)
        }
        let recorder = subject.apply(source.eraseToAnyPublisher(), scheduler).record { _ in
            if source.subscriptionCount > 0 { step() }
            return .none
        }
        for _ in 1...4 {
            step()
            settle()
        }
        expectEqual(recorder.history, wholeHistory(of: subject.output))
    }

    @Test(arguments: OperatorCase.all, ExitStatus.allCases)
    func everythingIsReleased(_ subject: OperatorCase, after ending: ExitStatus) {
        let source = NumberProbe()
        weak var subscriber: AnyObject?
        weak var upstream: AnyObject?
        weak var subscription: AnyObject?
        do {
            let captured = AnyCancellable {}
            let capturing = source.handleEvents(receiveOutput: { _ in withExtendedLifetime(captured) {} })
            let recorder = subject.apply(capturing, scheduler).record()
            (subscriber, upstream, subscription) = (recorder, captured, recorder.subscription as AnyObject?)
            source.send(1, 2, 3)
            switch ending {
            case .finish:
                source.finish()
                settle()
            case .failure:
                source.fail(.first)
                source.fail(.second)  // For retry.
                settle()
            case .cancel:
                recorder.cancel()
            }
        }
        withExtendedLifetime(source) {
            expectEqual([subscriber, upstream, subscription].map { $0 == nil }, [true, true, true])
        }
    }

    private func settle() {
        scheduler.advance(by: .seconds(10))
    }

    private func play(to source: NumberProbe) {
        for value in 1...3 {
            source.send(value)
            settle()
        }
        source.finish()
        settle()
    }

    private func wholeHistory(of values: [Int]) -> [Event<Int>] {
        [.subscribed] + values.map(Event.value) + [.finished]
    }
}
