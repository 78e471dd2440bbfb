import Feeds

extension Article {
    /// What a player is given: the first audio or video that comes with the article, or else its video on YouTube.
    package var playable: WebAddress? {
        let recordings = enclosures.filter { $0.kind == .audio || $0.kind == .video }
        return recordings.compactMap(\.address).first ?? link.flatMap { $0.isYouTubeWatchPage ? $0 : nil }
    }
}

extension WebAddress {
    var isYouTubeWatchPage: Bool {
        if host == "youtu.be" { return path != "/" }
        return isOn("youtube.com") && (path == "/watch" || ["/shorts/", "/live/"].contains(where: path.hasPrefix))
    }
}
