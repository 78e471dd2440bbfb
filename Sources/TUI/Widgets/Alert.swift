import Feeds
import FoundationEssentials

/// A failure in full: the service, the cause, its own message, what to do, and the keys that do it.
@MainActor
struct Alert {
    let error: ServiceError
    /// The key commands on offer, each with what it does here.
    let offers: [(command: KeyCommand, text: String)]
    let keymap: Keymap

    /// Draws the alert in the middle of an area that has nothing else to show.
    func draw(in area: Rect, on frame: inout Frame) {
        keepCountdownTrue(on: &frame)
        let prose = prose(width: min(66, area.width - Box.margin.width), now: frame.now)
        let inside = box.draw(around: Size(width: prose.width, height: prose.rows.count + 2), in: area, on: &frame)
        prose.draw(in: inside.centered(prose.size), on: &frame)
    }

    func bannerHeight(width: Int, now: Date) -> Int {
        prose(width: width - Box.margin.width, now: now).rows.count + Box.margin.height
    }

    /// Draws the alert along the foot of a list that stays in use.
    func drawBanner(in strip: Rect, on frame: inout Frame) {
        keepCountdownTrue(on: &frame)
        let prose = prose(width: strip.width - Box.margin.width, now: frame.now)
        prose.draw(in: box.draw(around: prose.size, in: strip, on: &frame), on: &frame)
    }

    private func keepCountdownTrue(on frame: inout Frame) {
        guard case .rateLimited(until: let end?) = error.kind, end > frame.now else { return }
        frame.expire(after: .seconds(end.timeIntervalSince(frame.now) > 120 ? 60 : 1))
    }

    private var box: Box {
        Box(title: Line(error.service.name, style: .failure.adding(.bold)), style: .failure)
    }

    private func prose(width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(error, now: now)
        prose.addGap()
        let hints = offers.compactMap { command, text in
            keymap.label(of: command).map { Line($0, style: .bold) + Line(" \(text)", style: .dim) }
        }
        prose.add(hints.joined(by: Line("   ")))
        return prose
    }
}

extension Prose {
    mutating func add(_ error: ServiceError, now: Date) {
        add(Line("✗ \(error.cause)", style: .failure.adding(.bold)))
        if let message = error.message { add(Line(message, style: .dim), limit: 4) }
        add(Line(error.remedy(now: now)))
    }
}
