import Feeds

/// The program that plays audio and video.
package struct Player: Sendable {
    /// mpv saves its place as it ends, even on a signal. With errors alone, its last line says what went wrong.
    private static let mpvOptions: [String] = [
        "--save-position-on-quit", "--msg-level=all=error", "--force-media-title={title}",
    ]

    private let command: String?
    private let finder: ProgramFinder

    /// A command is words, among which `%s` or `{attachment}` may stand for what is played. Otherwise that comes last.
    package init(command: String?, environment: [String: String]) {
        self.command = command
        finder = ProgramFinder(environment: environment)
    }

    /// Whether the player can have a window, and so be controlled once newsreel has quit.
    package var hasWindow: Bool { finder.hasDesktop }

    /// A page is left to yt-dlp. For a file, its complaint would hide why the file failed.
    package func template(forPage isPage: Bool = false) throws(CommandTemplate.Mistake) -> CommandTemplate {
        let attachment = CommandTemplate.Placeholder.attachment.text
        guard let command else {
            // With no desktop, mpv would draw over the console that newsreel is on.
            let picture = hasWindow ? "--force-window=immediate" : "--no-video"
            let options = Self.mpvOptions + (isPage ? [] : ["--no-ytdl"]) + [picture]
            return CommandTemplate(program: "mpv", arguments: options + [attachment])
        }
        // The settings file, like a shell, has already taken the quotes off a path that stands alone.
        if finder.path(of: command) != nil { return CommandTemplate(program: command, arguments: [attachment]) }
        let line = command.replacing("%s", with: attachment)
        return try CommandTemplate(line.contains(attachment) ? line : "\(line) \(attachment)")
    }
}
