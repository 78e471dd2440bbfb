import Foundation
import Reactive
import Testing

/// An operator, set up to take and give numbers, with what it makes of 1, 2, 3.
struct OperatorCase: Sendable, CustomTestStringConvertible {
    let testDescription: String
    /// The output when the input comes one value at a time.
    let output: [Int]
    /// The output when the input all comes during the subscription.
    let burstOutput: [Int]
    /// Whether values that find no demand are lost.
    let isLossy: Bool
    let apply: @MainActor (Numbers, TestScheduler) -> Numbers

    init(
        _ name: String,
        _ output: [Int] = [1, 2, 3],
        burst: [Int]? = nil,
        isLossy: Bool = false,
        apply: @escaping @MainActor (Numbers, TestScheduler) -> Numbers
    ) {
        testDescription = name
        self.output = output
        burstOutput = burst ?? output
        self.isLossy = isLossy
        self.apply = apply
    }

    static let all: [OperatorCase] = transforming + selecting + recovering + combining + timing

    private static let transforming: [OperatorCase] = [
        OperatorCase("map", [2, 4, 6]) { source, _ in source.map { $0 * 2 } },
        OperatorCase("map a key path") { source, _ in source.map(\Int.self as KeyPath<Int, Int>) },
        OperatorCase("tryMap") { source, _ in source.tryMap { $0 }.mapError { _ in Fault.first } },
        OperatorCase("decode") { source, _ in
            let documents = source.map { Data(String($0).utf8) }
            return documents.decode(type: Int.self, decoder: JSONDecoder()).mapError { _ in Fault.first }
        },
        OperatorCase("scan", [1, 3, 6]) { source, _ in source.scan(0) { $0 + $1 } },
        OperatorCase("reduce", [6]) { source, _ in source.reduce(0) { $0 + $1 } },
        OperatorCase("collect", [3]) { source, _ in source.collect().map { $0.count } },
        OperatorCase("handleEvents") { source, _ in source.handleEvents() },
        OperatorCase("Deferred") { source, _ in Deferred { source }.eraseToAnyPublisher() },
        OperatorCase("share", isLossy: true) { source, _ in source.share() },
    ]

    private static let selecting: [OperatorCase] = [
        OperatorCase("filter", [1, 3]) { source, _ in source.filter { $0 != 2 } },
        OperatorCase("compactMap", [2, 3]) { source, _ in source.compactMap { $0 == 1 ? nil : $0 } },
        OperatorCase("removeDuplicates", [0, 1]) { source, _ in source.map { $0 / 2 }.removeDuplicates() },
        OperatorCase("dropFirst", [2, 3]) { source, _ in source.dropFirst() },
        OperatorCase("prefix", [1, 2]) { source, _ in source.prefix(2) },
        OperatorCase("first", [1]) { source, _ in source.first() },
        OperatorCase("ignoreOutput", [9]) { source, _ in source.ignoreOutput().map { _ -> Int in }.append(9) },
    ]

    private static let recovering: [OperatorCase] = [
        OperatorCase("mapError") { source, _ in source.mapError { _ in Fault.second } },
        OperatorCase("replaceError") { source, _ in source.replaceError(with: 0).setFailureType(to: Fault.self) },
        OperatorCase("catch") { source, _ in source.catch { _ in numbers([0]) } },
        OperatorCase("catch, the replacement") { source, _ in Fail<Int, Fault>(error: .first).catch { _ in source } },
        OperatorCase("retry") { source, _ in source.retry(1) },
        OperatorCase("results") { source, _ in source.results().flatMap { $0.publisher } },
    ]

    private static let combining: [OperatorCase] = [
        OperatorCase("append", [1, 2, 3, 4]) { source, _ in source.append(4) },
        OperatorCase("prepend", [0, 1, 2, 3]) { source, _ in source.prepend(0) },
        OperatorCase("flatMap") { source, _ in source.flatMap { Just($0) } },
        OperatorCase("concatMap") { source, _ in source.concatMap { Just($0).setFailureType(to: Fault.self) } },
        OperatorCase("flatMap, the child") { source, _ in Just(0).flatMap { _ in source } },
        OperatorCase("switchToLatest", isLossy: true) { source, _ in source.map { Just($0) }.switchToLatest() },
        OperatorCase("switchToLatest, the child") { source, _ in Just(source).switchToLatest() },
        OperatorCase("merge") { source, _ in source.merge(with: numbers([])) },
        OperatorCase("MergeMany") { source, _ in Publishers.MergeMany([numbers([]), source]).eraseToAnyPublisher() },
        OperatorCase("zip", [11, 22, 33]) { source, _ in source.zip(numbers([10, 20, 30, 40])).map { $0 + $1 } },
        OperatorCase("combineLatest", [11, 12, 13]) { source, _ in numbers([10]).combineLatest(source) { $0 + $1 } },
        OperatorCase("combineLatest of three") { source, _ in
            numbers([0]).combineLatest(numbers([0]), source) { _, _, value in value }
        },
        OperatorCase("combineLatest of four") { source, _ in
            numbers([0]).combineLatest(numbers([0]), numbers([0]), source) { _, _, _, value in value }
        },
    ]

    private static let timing: [OperatorCase] = [
        OperatorCase("receive(on:)") { source, scheduler in source.receive(on: scheduler) },
        OperatorCase("delay") { source, scheduler in source.delay(for: .seconds(1), scheduler: scheduler) },
        OperatorCase("debounce", burst: []) { source, scheduler in
            source.debounce(for: .seconds(1), scheduler: scheduler)
        },
        OperatorCase("throttle", burst: [3]) { source, scheduler in
            source.throttle(for: .seconds(1), scheduler: scheduler, latest: true)
        },
        OperatorCase("poll") { source, scheduler in
            source.poll(every: .seconds(3600), scheduler: scheduler).prefix(3).flatMap { $0.publisher }
        },
    ]
}
