import Testing

@testable import TUI

struct GroundDetectorTests {
    private static let replies: [(reply: String, ground: RGB?)] = [
        ("rgb:1616/1616/1e1e\u{1B}\\", 0x16161E), ("rgb:ff/ff/f0\u{07}", 0xFFFFF0), ("rgba:f/0/8/f\u{07}", 0xFF0088),
        ("rgb:12345/0/0\u{07}", nil), ("rgb:1/2\u{07}", nil), ("rgb:-1/+/z\u{07}", nil), ("?\u{07}", nil),
    ]

    @Test(arguments: replies)
    func readsTheAnswerAmongKeysHoweverItIsDivided(reply: String, ground: RGB?) {
        let bytes = Array("j\u{1B}\u{1B}]11;\(reply)k".utf8)
        for cut in bytes.indices {
            var detector = GroundDetector(environment: [:])
            detector.receive(Array(bytes[..<cut]))
            detector.receive(Array(bytes[cut...]))
            #expect(detector.ground == ground)
        }
    }

    @Test(arguments: [("15;0", true), ("0;default;15", false), ("0;7", false), ("default;default", nil)])
    func theEnvironmentTellsDarkFromLight(value: String, isDark: Bool?) {
        #expect(GroundDetector(environment: ["COLORFGBG": value]).ground?.isDark == isDark)
    }

    @Test func theLinuxConsoleIsBlackAndIsNotAsked() {
        let detector = GroundDetector(environment: ["TERM": "linux"])
        #expect(detector.ground == .black && detector.query == nil)
    }
}
