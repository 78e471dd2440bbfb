import Feeds

extension Enclosure {
    private static let sizeUnits: [String] = ["kB", "MB", "GB", "TB"]

    /// What a byline says of a file, as in "audio, 42 min".
    var mention: String {
        let noun =
            switch kind {
            case .audio: "audio"
            case .video: "video"
            case .picture: "picture"
            case .other: address == nil ? "torrent" : "attachment"
            }
        return playingTime.map { "\(noun), \($0)" } ?? noun
    }

    /// All that is known of the file, as in "audio/mpeg · 42 min · 38 MB · The interview".
    var facts: String {
        [type, playingTime, size, caption].dotted
    }

    private var playingTime: String? {
        guard let seconds else { return nil }
        guard seconds >= 60 else { return "\(seconds) s" }
        let minutes = seconds / 60 + (seconds % 60 >= 30 ? 1 : 0)
        return minutes.asHoursAndMinutes
    }

    private var size: String? {
        guard let byteCount else { return nil }
        guard byteCount >= 1_000 else { return byteCount.counting("byte") }
        var tenths = byteCount / 100
        var units = Self.sizeUnits[...]
        while tenths >= 10_000, units.count > 1 {
            tenths /= 1_000
            units.removeFirst()
        }
        let number = tenths < 100 ? "\(tenths / 10).\(tenths % 10)" : (tenths / 10).grouped
        return units.first.map { "\(number) \($0)" }
    }
}
