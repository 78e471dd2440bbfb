import Testing

@testable import TUI

struct InputDecoderTests {
    /// In these tables "␛" stands for the Esc byte.
    private static let keys: [(String, Key)] = [
        ("a", .character("a")), ("é", .character("é")), ("駅", .character("駅")), ("🎬", .character("🎬")),
        ("\r", .enter), ("\n", .enter), ("␛OM", .enter), ("\t", .tab), ("␛[Z", .backTab),
        ("\u{7F}", .backspace), ("\u{08}", .backspace), ("\u{03}", .control("c")), ("␛\u{7F}", .control("w")),
        ("␛[A", .up), ("␛OB", .down), ("␛[1;2C", .right), ("␛[d", .left),
        ("␛[1;5D", .wordLeft), ("␛[1;3C", .wordRight), ("␛b", .wordLeft), ("␛Oc", .wordRight), ("␛d", .alt("d")),
        ("␛[H", .home), ("␛[1~", .home), ("␛OF", .end), ("␛[8$", .end),
        ("␛[3~", .delete), ("␛[5~", .pageUp), ("␛[6;5~", .pageDown),
        ("␛OP", .function(1)), ("␛OR", .function(3)), ("␛[1;2S", .function(4)), ("␛[11~", .function(1)),
        ("␛[15~", .function(5)), ("␛[17~", .function(6)), ("␛[21~", .function(10)), ("␛[23~", .function(11)),
        ("␛[24~", .function(12)), ("␛[[A", .function(1)), ("␛[[E", .function(5)),
    ]

    /// Each has the key that Alt was held with, and what the bytes are while nothing is bound to that.
    private static let altKeys: [(text: String, key: Key, unbound: [Key])] = [
        ("␛j", "j", [.escape, "j"]), ("␛J", "J", [.escape, "J"]), ("␛1", "1", [.escape, "1"]),
        ("␛é", "é", [.escape, "é"]), ("␛]", "]", [.escape, "]"]), ("␛P", "P", [.escape, "P"]),
        ("␛\r", .enter, [.escape, .enter]), ("␛\u{18}", .control("x"), [.escape, .control("x")]),
        ("␛b", "b", [.wordLeft]), ("␛\u{7F}", .backspace, [.control("w")]),
        ("␛[1;3A", .up, [.up]), ("␛␛[A", .up, [.escape, .up]), ("␛[1;3D", .left, [.wordLeft]),
        ("␛[1;7D", .wordLeft, [.wordLeft]), ("␛[15;3~", .function(5), [.function(5)]),
        ("␛[1;3R", .function(3), [.function(3)]),
    ]

    private static let gestures: [(String, InputEvent)] = [
        ("␛[<0;3;5M", .click(Point(x: 2, y: 4))),
        ("␛[<16;300;1M", .click(Point(x: 299, y: 0))),
        ("␛[M #%", .click(Point(x: 2, y: 4))),
        ("␛[<64;1;2M", .scroll(-1, at: Point(x: 0, y: 1))),
        ("␛[<65;1;2M", .scroll(1, at: Point(x: 0, y: 1))),
        ("␛[200~q 駅␛[201~", .paste("q 駅")),
        ("␛[200~a\r\nb\rc\td␛[201~", .paste("a\nb\nc d")),
        ("␛[200~a␛[20mb\u{03}␛␛[201~", .paste("ab")),
    ]

    private static let replies: [(String, TerminalReply)] = [
        ("␛[?62;4;22c", .attributes([4, 22])), ("␛[?4;6c", .attributes([6])), ("␛[?62;c", .attributes([])),
        ("␛[6;18;9t", .cellSize(width: 9, height: 18)),
        ("␛_Gi=31;OK␛\\", .kittyGraphics), ("␛P>|XTerm(390)␛\\", .name("XTerm(390)")),
    ]

    private static let noise: [String] = [
        "␛[>0;276;0c", "␛[12;40R", "␛[4;600;800t", "␛[?2004;2$y", "␛[?1u", "␛[0n", "␛[I",
        "␛]11;rgb:1c1c/1c1c/1c1c\u{07}", "␛]11;rgb:0/0/0␛\\", "␛_Gi=31;ENOTSUP␛\\", "␛_Gi=1;OK␛\\",
        "␛[16~", "␛[25~", "␛[[F", "␛[201~", "\u{00}", "\u{9B}",
        "␛[<0;3;5m", "␛[<2;3;5M", "␛[<0;0;0M", "␛[<0;99999999999999999999;1M",
        "␛[" + String(repeating: "1;", count: 80) + "m",
    ]

    @Test func aKeyIsKnownByEachSpelling() {
        for (text, key) in Self.keys { expect(bytes(text), toGive: [.key(key)]) }
    }

    @Test func theMouseAndPastesAreDecoded() {
        for (text, event) in Self.gestures { expect(bytes(text), toGive: [event]) }
    }

    @Test func theRepliesThatWereAskedForAreDecoded() {
        for (text, reply) in Self.replies { expect(bytes(text), toGive: [.reply(reply)]) }
    }

    @Test func otherRepliesAndUnusedKeysNeverBecomeTyping() {
        for text in Self.noise { expect(bytes(text), toGive: []) }
    }

    @Test(arguments: [[0xFF], [0x80], [0xE9], [0xE9, 0xA7], [0xC0, 0x9B], [0xED, 0xA0, 0x80]] as [[UInt8]])
    func brokenUTF8CostsNoOtherKey(bytes: [UInt8]) {
        expect(bytes, toGive: [])
    }

    @Test func escapeAndAQuickKeyAreTwoKeys() {
        expect(bytes("␛q"), toGive: [.key(.escape), .key(.character("q"))])
        expect(bytes("␛␛[A"), toGive: [.key(.escape), .key(.up)])
    }

    @Test func escapeAndAKeyAreAltOnlyIfThatIsBound() {
        for (text, key, unbound) in Self.altKeys {
            expect(bytes(text), binding: .alt(key), toGive: [.key(.alt(key))])
            expect(bytes(text), binding: .alt("z"), toGive: unbound.map(InputEvent.key))
        }
    }

    @Test func noEscapeIsLostBeforeWhateverFollowsIt() {
        expect(bytes("␛␛␛j"), binding: .alt("j"), toGive: [.key(.escape), .key(.escape), .key(.alt("j"))])
        expect(bytes("␛␛[200~a␛[201~"), toGive: [.key(.escape), .paste("a")])
        expect([0x1B, 0xE9], toGive: [.key(.escape)])

        var decoder = InputDecoder()
        let events = decoder.decode(bytes("␛␛")) + decoder.flush()
        #expect(events == [.key(.escape), .key(.escape)])
    }

    @Test(arguments: ["␛[1;", "␛]11;rgb", "␛P>|"])
    func controlCGetsThroughAnUnfinishedSequence(text: String) {
        expect(bytes(text + "\u{03}"), toGive: [.key(.control("c"))])
    }

    @Test func anOverlongPasteIsCutAndNeverBecomesKeys() {
        let kept = String(repeating: "q", count: PasteBuffer.limit)
        var decoder = InputDecoder()
        let isCut = decoder.decode(bytes("␛[200~\(kept)qqq␛[201~x")) == [.paste(kept), .key(.character("x"))]
        #expect(isCut)
    }

    private func bytes(_ text: String) -> [UInt8] {
        text.unicodeScalars.flatMap { $0 == "␛" ? [0x1B] : Array(String($0).utf8) }
    }

    /// Divides the bytes at every place, and checks that a key after them still arrives.
    private func expect(
        _ bytes: [UInt8], binding bound: Key? = nil, toGive events: [InputEvent],
        location: SourceLocation = #_sourceLocation
    ) {
        let expected = events + [.key(.character("x"))]
        for cut in bytes.indices {
            var decoder = InputDecoder { $0 == bound }
            let decoded = [bytes[..<cut], bytes[cut...], [UInt8(ascii: "x")]].flatMap { decoder.decode($0) }
            #expect(decoded == expected, "\(bytes) divided at \(cut)", sourceLocation: location)
        }
    }
}
