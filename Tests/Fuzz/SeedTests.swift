import Foundation
import Testing

/// Keeps the harnesses compiling and their seeds passing, without the long build that fuzzing takes.
@MainActor
struct SeedTests {
    @Test(arguments: Fuzzer.allCases)
    func everySeedKeepsThePromises(of fuzzer: Fuzzer) throws {
        let folder = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Seeds/\(fuzzer.rawValue)")
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.resolvingSymlinksInPath().path)
        #expect(!names.isEmpty)
        for name in names {
            fuzzer.check(try Data(expandingRunsIn: Array(Data(contentsOf: folder.appending(path: name)))))
        }
    }
}
