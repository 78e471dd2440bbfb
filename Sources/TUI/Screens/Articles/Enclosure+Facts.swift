import Feeds

extension Enclosure {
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
        [type, playingTime, byteCount?.asFileSize, caption].dotted
    }

    /// What a row says of audio or video, as in "♪ 42 min".
    var badge: String {
        (kind == .audio ? "♪" : "▶") + (playingTime.map { " \($0)" } ?? "")
    }

    private var playingTime: String? {
        guard let seconds else { return nil }
        guard seconds >= 60 else { return "\(seconds) s" }
        let minutes = seconds / 60 + (seconds % 60 >= 30 ? 1 : 0)
        return minutes.asHoursAndMinutes
    }
}
