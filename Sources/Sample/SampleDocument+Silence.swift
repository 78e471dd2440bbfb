import FoundationEssentials

extension SampleDocument {
    /// An MP3 frame of 72 ms at the lowest rates that the format has. With nothing after its header, it is silent.
    private static let silentFrame: Data = Data([0xFF, 0xE3, 0x18, 0xC0]) + Data(count: 68)

    /// A recording that plays, and has nothing to say.
    init(minutesOfSilence minutes: Int) {
        var data = Data()
        for _ in 0..<(minutes * 60_000 / 72) { data.append(Self.silentFrame) }
        self.init(contentType: "audio/mpeg", data: data)
    }
}
