import Dispatch
import Glibc
import Reactive

/// Publishes the bytes that arrive on a descriptor, on the main queue, and finishes at their end.
@MainActor
final class DescriptorReader {
    private let descriptor: Int32
    private let source: any DispatchSourceRead
    private let subject: PassthroughSubject<[UInt8], Never> = PassthroughSubject()

    init(descriptor: Int32) {
        self.descriptor = descriptor
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
        source.setEventHandler { [weak self] in
            MainActor.assumeIsolated { self?.readAvailable() }
        }
        source.activate()
    }

    var bytes: AnyPublisher<[UInt8], Never> { subject.eraseToAnyPublisher() }

    func stop() {
        source.cancel()
    }

    private func readAvailable() {
        // Standard input is shared with the shell and has to stay blocking, so look before reading.
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        guard poll(&request, 1, 0) > 0 else { return }

        var buffer = [UInt8](repeating: 0, count: 4096)
        let count = read(descriptor, &buffer, buffer.count)
        if count > 0 {
            subject.send(Array(buffer.prefix(count)))
        } else if count == 0 || (errno != EINTR && errno != EAGAIN) {
            stop()
            subject.send(completion: .finished)
        }
    }
}
