import Reactive
import Testing

@MainActor
struct CombiningTests {
    private let sure: AnyPublisher<Int, Never> = [1, 2].publisher
    private let fallible: AnyPublisher<Int, Fault> = [3, 4].publisher.setFailureType(to: Fault.self)

    @Test func publishersFollowEachOther() {
        #expect(values(of: sure.append(Just(3)).append([4, 5]).append(6, 7)) == Array(1...7))
        #expect(values(of: sure.prepend(Just(0)).prepend([-2, -1]).prepend(-4, -3)) == Array(-4...2))
    }

    @Test func flatMapTakesEachMixOfFailures() {
        let both: AnyPublisher<Int, Fault> = fallible.flatMap { _ in fallible }
        let outer: AnyPublisher<Int, Fault> = fallible.flatMap { _ in sure }
        let inner: AnyPublisher<Int, Fault> = sure.flatMap { _ in fallible }
        let neither: AnyPublisher<Int, Never> = sure.flatMap { _ in sure }
        #expect([both, outer, inner].map(values) == [[3, 4, 3, 4], [1, 2, 1, 2], [3, 4, 3, 4]])
        #expect(values(of: neither) == [1, 2, 1, 2])
    }

    /// A child that never ends holds the only place.
    @Test func flatMapCanBeLimited() {
        let endless = { (number: Int) in CurrentValueSubject<Int, Never>(number) }
        let endlessFallible = { (number: Int) in CurrentValueSubject<Int, Fault>(number) }
        #expect(values(of: fallible.flatMap(maxPublishers: .max(1), endlessFallible)) == [3])
        #expect(values(of: fallible.flatMap(maxPublishers: .max(1), endless)) == [3])
        #expect(values(of: sure.flatMap(maxPublishers: .max(1), endlessFallible)) == [1])
        #expect(values(of: sure.flatMap(maxPublishers: .max(1), endless)) == [1])
    }

    @Test func switchToLatestTakesEachMixOfFailures() {
        let both: AnyPublisher<Int, Fault> = fallible.map { _ in fallible }.switchToLatest()
        let outer: AnyPublisher<Int, Fault> = fallible.map { _ in sure }.switchToLatest()
        let inner: AnyPublisher<Int, Fault> = sure.map { _ in fallible }.switchToLatest()
        let neither: AnyPublisher<Int, Never> = sure.map { _ in sure }.switchToLatest()
        #expect([both, outer, inner].map(values) == [[3, 4, 3, 4], [1, 2, 1, 2], [3, 4, 3, 4]])
        #expect(values(of: neither) == [1, 2, 1, 2])
    }

    @Test func combineLatestGivesTuples() throws {
        let two = try #require(values(of: Just(1).combineLatest(Just("b"))).last)
        let three = try #require(values(of: Just(1).combineLatest(Just("b"), Just(true))).last)
        let four = try #require(values(of: Just(1).combineLatest(Just("b"), Just(true), Just(4))).last)
        #expect(two == (1, "b"))
        #expect(three == (1, "b", true))
        #expect(four == (1, "b", true, 4))
    }

    @Test func combineLatestTransforms() {
        let (a, b, c, d) = (Just("a"), Just("b"), Just("c"), Just("d"))
        #expect(values(of: a.combineLatest(b) { [$0, $1].joined() }) == ["ab"])
        #expect(values(of: a.combineLatest(b, c) { [$0, $1, $2].joined() }) == ["abc"])
        #expect(values(of: a.combineLatest(b, c, d) { [$0, $1, $2, $3].joined() }) == ["abcd"])
    }

    @Test func zipPairsByPosition() {
        #expect(values(of: sure.zip(["a", "b", "c"].publisher)).map { "\($0)\($1)" } == ["1a", "2b"])
    }

    @Test func publishersMerge() {
        typealias Merged = Publishers.MergeMany<Just<Int>>
        #expect(values(of: sure.merge(with: Just(3))) == [1, 2, 3])
        #expect(values(of: sure.merge(with: Just(3), Just(4))) == [1, 2, 3, 4])
        let listed: Recording<Merged.Output, Merged.Failure> = Recording(Merged(Just(1), Just(2)))
        #expect(listed.values == [1, 2] && Recording(Merged((1...3).map(Just.init))).values == [1, 2, 3])
    }

    @Test func subscribersShareOneSubscription() {
        let subject = PassthroughSubject<Int, Never>()
        var subscriptions = 0
        let shared: AnyPublisher<Int, Never> =
            subject.handleEvents(receiveSubscription: { _ in subscriptions += 1 }).share()
        let recordings = [Recording(shared), Recording(shared)]
        subject.send(1)
        #expect(subscriptions == 1 && recordings.map(\.values) == [[1], [1]])
    }
}
