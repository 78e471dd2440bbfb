import Feeds
import FoundationEssentials
import ViewModels

/// The words in the rule under the content: what is happening on the left, and whose content it is on the right.
@MainActor
struct StatusLine {
    /// What the screen in view has to say.
    let status: ScreenStatus
    let shared: StatusViewModel
    let origin: OpenTab.Origin
    let keymap: Keymap

    func draw(in row: Rect, on frame: inout Frame) {
        var row = row
        let message = Self.setOff(message(width: row.width - 2, on: &frame))
        let credit = origin == .live ? status.credits.map(\.credit).dotted : "Invented content"
        let advice = status.advice.map { Line(keymap.text(of: $0), style: .accent) }
        for wordings in [[Line([credit, status.position].dotted, style: .dim)], [problems], advice] {
            guard let extra = wordings.map(Self.setOff).first(where: { message.width + $0.width <= row.width }) else {
                continue
            }
            frame.draw(extra, in: row.removeRight(extra.width))
            if extra.width > 0 { row.removeRight(1) }
        }
        frame.draw(message, in: row.removeLeft(message.width))
    }

    /// A space on each side keeps words clear of the rule.
    private static func setOff(_ line: Line) -> Line {
        line.spans.isEmpty ? line : Line(" ") + line + Line(" ")
    }

    private var problems: Line {
        let failing = status.concernsCatalogue ? shared.failingFeedCount : shared.ownFailingFeedCount
        let count = status.concernsFeeds ? failing : 0
        guard let problem = sync.problem ?? (count > 0 ? "\(count.counting("source")) failed" : nil) else {
            return Line()
        }
        let comma = problem.hasSuffix("?") ? "" : ","
        return Line(problem, style: .failure)
            + Line(comma + keymap.text(of: " \(.showProblems) for details"), style: .dim)
    }

    private var sync: SyncStatus { SyncStatus(state: status.concernsFeeds ? shared.account : nil) }

    private func message(width: Int, on frame: inout Frame) -> Line {
        if let notice = shared.notice {
            if notice.concernsAccount {
                return cut(Line(notice.text, style: .accent), to: width, leadingTo: .account)
            }
            guard notice.isFailure else {
                let text = notice.canBeUndone ? keymap.message(notice.text, "Press \(.undo) to undo.") : notice.text
                return Line(text, style: .accent)
            }
            return cut(Line("✗ \(notice.text)", style: .failure), to: width, leadingTo: .showProblems)
        }
        let arrivals = status.arrivals.map { Line($0, style: .strongAccent) }
        let download = shared.downloadProgress.map { Self.describe($0, titleWidth: width / 5) }
        let playing = shared.playingTitle.map { Line("▶ ", style: .accent) + Line($0).truncated(to: width / 4) }
        let waiting = sync.waiting.map { Line($0, style: .dim) }
        return [playing, download, state(on: &frame), waiting, arrivals].compactMap { $0 }.dotted
    }

    /// Leaves room to name the key that shows the whole of a notice.
    private func cut(_ notice: Line, to width: Int, leadingTo command: KeyCommand) -> Line {
        let more = Line(keymap.text(of: " \(command) for details"), style: .dim)
        return notice.truncated(to: width - more.width) + more
    }

    /// As in "↓ Night boat 42% of 38 MB · 2 waiting".
    private static func describe(_ download: DownloadStore.Progress, titleWidth: Int) -> Line {
        let amount =
            if let total = download.total, total > 0 {
                "\(Int(min(1, Double(download.received) / Double(total)) * 100))% of \(total.asFileSize)"
            } else {
                download.received > 0 ? download.received.asFileSize : "starting"
            }
        let title = Line("↓ ", style: .accent) + Line(download.title).truncated(to: titleWidth)
        return [
            title + Line(" \(amount)", style: .bold),
            Line(download.isReconnecting ? "reconnecting" : "", style: .warning),
            Line(download.waitingCount > 0 ? "\(download.waitingCount.grouped) waiting" : "", style: .dim),
        ].dotted
    }

    private func state(on frame: inout Frame) -> Line? {
        if case .fallback(let reason) = origin {
            return Line("Showing the sample. ", style: .bold) + Line(reason.message ?? reason.cause)
        }
        if status.concernsFeeds, let progress = shared.refreshProgress {
            return frame.makeSpinner() + Line(" Refreshing \(progress.done)/\(progress.total)")
        }
        let syncing = status.concernsFeeds ? shared.syncProgress?.words : nil
        if let activity = syncing ?? status.activity { return frame.makeSpinner() + Line(" \(activity)") }

        let age = status.date.map { frame.describeAge(of: $0) }
        if shared.isOffline, status.error.map({ $0.kind == .offline }) ?? true {
            return Line("Offline", style: .bold) + Line(age.map { " · fetched \($0)" } ?? "", style: .dim)
        }
        if let error = status.error {
            return Line("✗ \(error.cause)", style: .failure) + Line(age.map { " Fetched \($0)." } ?? "", style: .dim)
        }
        return origin == .live ? sync.ages(updated: age, on: &frame).map { Line($0, style: .dim) } : nil
    }
}
