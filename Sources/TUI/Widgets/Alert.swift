import Feeds

/// A failure that left nothing to show: the service, the cause, its own message, and what to do.
@MainActor
struct Alert {
    let error: ServiceError

    func draw(in area: Rect, on frame: inout Frame) {
        var prose = Prose(width: min(60, area.width - Box.margin.width))
        prose.addBlank()
        prose.add(Line(error.cause, style: .bold))
        if let message = error.message {
            prose.add(Line("“\(message)”", style: .dim), limit: 4)
        }
        prose.addGap()
        prose.add(Line(error.remedy(now: frame.now)))
        prose.addGap()
        prose.add(Line("r", style: .bold) + Line(" try again", style: .dim))
        prose.addBlank()

        let box = Box(title: Line("✗ \(error.service.name)", style: .failure.adding(.bold)), style: .failure)
        prose.draw(in: box.draw(around: prose.size, in: area, on: &frame), on: &frame)
    }
}
