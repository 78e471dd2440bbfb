import Reactive
import Testing

@testable import TUI

@MainActor
final class InputReaderTests {
    private let scheduler: TestScheduler = TestScheduler()
    private let bytes: PassthroughSubject<[UInt8], Never> = PassthroughSubject()
    private let user: InputReader
    private var cancellable: AnyCancellable?
    private var events: [InputEvent] = []
    private var isFinished: Bool = false

    init() {
        user = InputReader(bytes: bytes.eraseToAnyPublisher(), scheduler: scheduler)
        cancellable = user.events.sink(
            receiveCompletion: { [weak self] _ in self?.isFinished = true },
            receiveValue: { [weak self] in self?.events.append($0) }
        )
    }

    @Test func aLoneEscapeArrivesAfterAShortWait() {
        send("\u{1B}", thenWait: .milliseconds(24))
        #expect(events.isEmpty)
        scheduler.advance(by: .milliseconds(1))
        #expect(events == [.key(.escape)])
    }

    @Test func eachByteOfASequenceRenewsTheWait() {
        for piece in ["\u{1B}", "[", "A"] { send(piece, thenWait: .milliseconds(20)) }
        scheduler.advance(by: .seconds(9))
        #expect(events == [.key(.up)])
    }

    @Test func aSlowReplyIsNotTyping() {
        send("\u{1B}]11;rgb:", thenWait: .seconds(1))
        send("0/0/0\u{07}j")
        #expect(events == [.key(.character("j"))])
    }

    @Test func aPasteThatNeverEndsGivesTheKeyboardBack() {
        send("\u{1B}[200~half", thenWait: .seconds(2))
        send("q")
        #expect(events == [.paste("half"), .key(.character("q"))])
    }

    @Test func eventsEndWithTheBytes() {
        bytes.send(completion: .finished)
        #expect(isFinished)
    }

    private func send(_ text: String, thenWait pause: Duration = .zero) {
        bytes.send(Array(text.utf8))
        scheduler.advance(by: pause)
    }
}
