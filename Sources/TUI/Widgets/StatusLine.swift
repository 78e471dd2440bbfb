import Feeds
import Foundation
import ViewModels

/// The row under the content: what is happening on the left, and whose content it is on the right.
@MainActor
struct StatusLine {
    let status: Status
    let notice: NoticeModel.Notice?
    let origin: OpenTab.Origin

    func draw(in row: Rect, on frame: inout Frame) {
        var row = row
        let message = message(on: &frame)
        let credit = origin == .live ? status.credit : "Invented content"
        let trailing = Line([credit, status.position].dotted, style: .dim)
        if message.width + trailing.width + 2 <= row.width { frame.drawTrailing(trailing, in: &row) }
        frame.draw(message, in: row)
    }

    private func message(on frame: inout Frame) -> Line {
        if let notice { return Line(notice.text, style: notice.isFailure ? .failure : .accent) }
        if let activity = status.activity { return frame.spinner() + Line(" \(activity)") }
        if case .fallback(let reason) = origin {
            return Line("Showing the sample. ", style: .bold) + Line(reason.cause)
        }

        let age = status.date.map { frame.longAge(of: $0) }
        if let error = status.error {
            return Line("✗ \(error.cause)", style: .failure) + Line(age.map { " Fetched \($0)." } ?? "", style: .dim)
        }
        return Line(origin == .live ? age.map { "Updated \($0)" } ?? "" : "", style: .dim)
    }
}

extension Frame {
    mutating func spinner() -> Line {
        let phases = Array("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
        let second = now.timeIntervalSince1970
        let phase = Int((second - second.rounded(.down)) * Double(phases.count))
        expire(after: .milliseconds(100))
        return Line(String(phases[phase % phases.count]), style: .accent)
    }
}
