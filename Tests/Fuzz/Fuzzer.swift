import Foundation

/// The parsers that can be fuzzed. Each has a folder of its name in `Seeds`.
enum Fuzzer: String, CaseIterable {
    case feeds, opml, dates, html, settings, search, keys, query, csv, newsboat, sync, services, pictures

    /// libFuzzer owns the command line, so the choice comes from the environment.
    static let chosen: Fuzzer = {
        let name = ProcessInfo.processInfo.environment["NEWSREEL_FUZZ", default: ""]
        guard let fuzzer = Fuzzer(rawValue: name) else { fatalError("NEWSREEL_FUZZ names no parser: '\(name)'.") }
        return fuzzer
    }()

    @MainActor
    func check(_ data: Data) {
        switch self {
        case .feeds: checkFeed(data)
        case .opml: checkSubscriptions(data)
        case .dates: checkDate(String(decoding: data, as: UTF8.self))
        case .html: checkPage(data)
        case .settings: checkSettings(Array(data))
        case .search: checkSearch(String(decoding: data, as: UTF8.self))
        case .keys: checkKeys(Array(data))
        case .query: checkQuery(String(decoding: data, as: UTF8.self))
        case .csv: checkTable(data)
        case .newsboat: checkNewsboat(String(decoding: data, as: UTF8.self))
        case .sync: checkSyncAnswer(data)
        case .services: checkServiceAnswers(String(decoding: data, as: UTF8.self))
        case .pictures: checkPicture(data)
        }
    }
}

/// libFuzzer calls this on the main thread, once for each input.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafeRawPointer, _ count: Int) -> Int32 {
    let data = Data(expandingRunsIn: Array(UnsafeRawBufferPointer(start: bytes, count: count)))
    MainActor.assumeIsolated { Fuzzer.chosen.check(data) }
    return 0
}
