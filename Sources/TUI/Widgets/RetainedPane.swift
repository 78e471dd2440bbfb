import Reactive

/// Keeps what a pane drew, and copies that into each frame until the pane's view model emits.
///
/// It keeps cells and clicks, so the pane must have no pictures and must not grow old by itself.
@MainActor
final class RetainedPane {
    private var last: (part: Frame.Part, hasFocus: Bool)?
    private var observation: AnyCancellable?

    init(changes: AnyPublisher<Void, Never>) {
        observation = changes.sink { [weak self] in self?.last = nil }
    }

    /// The actions that `content` sets are kept too, so they must not hold the pane's owner.
    func draw(in area: Rect, hasFocus: Bool, on frame: inout Frame, content: (inout Frame) -> Void) {
        if let last, last.part.area == area, last.hasFocus == hasFocus { return frame.draw(last.part) }
        last = (frame.record(area, drawing: content), hasFocus)
    }
}
