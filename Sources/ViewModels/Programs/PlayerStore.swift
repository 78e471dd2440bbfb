import Desktop
import Feeds
import Library
import Reactive

/// Plays one article's audio or video at a time, while reading goes on.
@MainActor
package final class PlayerStore {
    @Published private(set) var playing: Article?

    private let player: Player
    private let launcher: any Launcher
    private let notices: NoticeStore
    private var playback: AnyCancellable?

    init(player: Player, launcher: any Launcher, notices: NoticeStore) {
        self.player = player
        self.launcher = launcher
        self.notices = notices
    }

    package var isPlaying: Bool { playing != nil }

    /// Plays the article in place of any other, or stops it if it is playing.
    package func toggle(_ article: Article) {
        guard article.id != playing?.id else { return stop() }
        do {
            play(article, with: try player.template(forPage: article.playsFromPage))
        } catch {
            notices.post("The player setting needs mending. \(error.message)", isFailure: true)
        }
    }

    package func stop() {
        guard let article = playing else { return }
        (playing, playback) = (nil, nil)
        notices.post("Stopped \(article.title)")
    }

    /// A player with no window could never be stopped once newsreel had gone.
    func stopUnlessWindowed() {
        if !player.hasWindow { stop() }
    }

    private func play(_ article: Article, with template: CommandTemplate) {
        (playing, playback) = (article, nil)
        notices.post("Playing \(article.title)")
        let job = Job(template, values: CommandItem.article(ArticleRow(article)).values)
        playback = launcher.start(job).results().sink { [weak self] in self?.finish(article, with: $0) }
    }

    private func finish(_ article: Article, with outcome: Result<Void, ProgramFailure>) {
        playing = nil
        guard case .failure(let failure) = outcome else { return notices.post("Played \(article.title)") }
        if failure.cause == .notFound {
            notices.post("The player \(failure.message). Install it, or set player", isFailure: true)
        } else {
            let mayLackHelper = failure.program == "mpv" && article.playsFromPage
            notices.post(failure.message + (mayLackHelper ? " (YouTube needs a recent yt-dlp)" : ""), isFailure: true)
        }
    }
}

extension Article {
    /// Whether what is played is a page on YouTube or Vimeo, and not a file.
    fileprivate var playsFromPage: Bool {
        audioOrVideo?.address.map { YouTube.isVideo($0) || $0.host == "vimeo.com" } == true
    }
}
