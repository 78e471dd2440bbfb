import Foundation
import TestSupport
import Testing

@MainActor
struct DownloadFaultTests {
    /// A podcast whose one episode lies behind a counter on another host, and breaks off when it is asked for whole.
    private struct Station: Sendable {
        static let blockSize: Int = 1 << 20

        let blockCount: Int
        let interruption: LoopbackReply.Step
        private let noise: Data = Data((0..<blockSize - 1).map { UInt8($0 % 251) })

        var size: Int { blockCount * Self.blockSize }

        /// No two blocks are alike, so that one in the wrong place shows.
        func block(_ number: Int) -> Data {
            Data([UInt8(number)]) + noise
        }

        func reply(to request: LoopbackServer.Request) -> LoopbackReply {
            if request.target.hasSuffix("/feed") {
                let item = #"<title>Night boat</title><enclosure url="https://count.example/1.mp3" type="audio/mpeg"/>"#
                return LoopbackReply("<rss><channel><title>Quay</title><item>\(item)</item></channel></rss>")
            }
            guard request.target.hasPrefix("/files.example") else { return .redirect(to: "https://files.example/1") }
            let half = blockCount / 2
            guard request.headers["Range"] == "bytes=\(size / 2)-", request.headers["If-Range"] == "\"1\"" else {
                let head = "HTTP/1.1 200 OK\r\nETag: \"1\"\r\nContent-Length: \(size)\r\n\r\n"
                return LoopbackReply(steps: [.send(head)] + (0..<half).map { .sendData(block($0)) } + [interruption])
            }
            let range = "Content-Range: bytes \(size / 2)-\(size - 1)/\(size)"
            let head = "HTTP/1.1 206 Partial\r\n\(range)\r\nContent-Length: \(size / 2)\r\n\r\n"
            return LoopbackReply(steps: [.send(head)] + (half..<blockCount).map { .sendData(block($0)) })
        }
    }

    private let home: TemporaryHome

    private var file: URL { home.folder.appending(path: "quay-night-boat.mp3") }

    init() throws {
        home = try TemporaryHome()
    }

    /// The limit is below the file's size, and leaves room for a debug build.
    @Test func aLargeFileSurvivesADroppedConnectionInLittleMemory() async throws {
        let station = Station(blockCount: 120, interruption: .close)
        let server = try await follow(station)
        let terminal = try await pressDownload(server)
        try await terminal.wait(for: "Downloaded to ~/quay-night-boat.mp3", timeout: .seconds(60))
        #expect(try peakMegabytes(of: terminal) < 90)
        try expectWholeFile(of: station)
    }

    @Test func aDownloadThatWasKilledIsResumed() async throws {
        let station = Station(blockCount: 2, interruption: .hang)
        let server = try await follow(station)
        let first = try await pressDownload(server)
        try await first.wait(for: "↓ Night boat 50% of 2.0 MB")
        first.signal(SIGKILL)
        _ = try await first.waitForExit()
        #expect(!FileManager.default.fileExists(atPath: file.path))

        try await pressDownload(server).wait(for: "Downloaded to")
        try expectWholeFile(of: station)
    }

    @Test func aFullDiskIsNamed() async throws {
        let server = try await follow(Station(blockCount: 4, interruption: .hang))
        let terminal = try await pressDownload(server, under: ["prlimit", "--fsize=1500000"])
        try await terminal.wait(for: "is too full. Download it again to resume.")
        #expect(!FileManager.default.fileExists(atPath: file.path))
    }

    private func follow(_ station: Station) async throws -> LoopbackServer {
        let server = try LoopbackServer(handler: station.reply)
        let added = try await Program.run(["add", "quay.example/feed"], ["NEWSREEL_REPLAY": server.root], home: home)
        try #require(added.status == 0, "\(added.errors)")
        return server
    }

    private func pressDownload(_ server: LoopbackServer, under wrapper: [String] = []) async throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(
            wrapper + [Program.path], ["NEWSREEL_REPLAY": server.root], columns: 160, rows: 24, home: home,
            executable: "/usr/bin/env")
        try await terminal.wait(for: "Night boat ♪")
        terminal.send("d")
        return terminal
    }

    private func peakMegabytes(of terminal: PseudoTerminal) throws -> Int {
        let status = try String(contentsOfFile: "/proc/\(terminal.processID)/status", encoding: .utf8)
        return try #require(status.firstMatch(of: /VmHWM:\s*(\d+)/).flatMap { Int($0.1) }) / 1_024
    }

    private func expectWholeFile(of station: Station) throws {
        let handle = try FileHandle(forReadingFrom: file)
        let wrong = try (0..<station.blockCount).filter {
            try handle.read(upToCount: Station.blockSize) != station.block($0)
        }
        #expect(try wrong == [] && handle.readToEnd() == nil)
        let names = try FileManager.default.contentsOfDirectory(atPath: home.folder.path)
        #expect(!names.contains { $0.contains(".part") })
    }
}
