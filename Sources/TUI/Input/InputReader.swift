import Reactive

/// Publishes the events in a terminal's bytes, and tells a lone Esc from a sequence by waiting.
@MainActor
final class InputReader {
    private let scheduler: any Scheduler
    private let subject: PassthroughSubject<InputEvent, Never> = PassthroughSubject()
    private var decoder: InputDecoder
    private var timeout: (any Cancellable)?
    private var cancellable: AnyCancellable?

    /// Esc and a quick key are read as Alt with that key only if that `isBound`.
    init(
        bytes: AnyPublisher<[UInt8], Never>, scheduler: any Scheduler,
        isBound: @escaping (Key) -> Bool = { _ in false }
    ) {
        self.scheduler = scheduler
        decoder = InputDecoder(isBound: isBound)
        cancellable = bytes.sink(
            receiveCompletion: { [weak self] in self?.subject.send(completion: $0) },
            receiveValue: { [weak self] in self?.receive($0) }
        )
    }

    /// Finishes when the bytes do.
    var events: AnyPublisher<InputEvent, Never> { subject.eraseToAnyPublisher() }

    private func receive(_ bytes: [UInt8]) {
        publish(decoder.decode(bytes))

        // The wait starts only now, so that time spent on these events does not count against the terminal.
        timeout?.cancel()
        guard let delay = decoder.timeout else { return }
        timeout = scheduler.schedule(after: delay) { [weak self] in
            guard let self else { return }
            publish(decoder.flush())
        }
    }

    private func publish(_ events: [InputEvent]) {
        for event in events { subject.send(event) }
    }
}
