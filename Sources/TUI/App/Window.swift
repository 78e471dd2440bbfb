import ViewModels

/// Lays out the whole window: the tab bar, the screen, the status line and the hints.
@MainActor
struct Window {
    let navigator: Navigator
    let dispatcher: Dispatcher

    func draw(on frame: inout Frame) {
        var area = frame.canvas.bounds
        let app = navigator.app
        let tabBar = TabBar(
            current: app.tab, isSample: app.current.origin != .live, weather: app.current.services.weatherNote.content,
            choose: dispatcher.show)
        tabBar.draw(in: area.removeTop(1), on: &frame)

        // In a very short window the content matters more than what is said about it.
        let footer = area.height >= 10 ? area.removeBottom(2) : nil
        if footer != nil { frame.drawRule(in: area.removeBottom(1)) }
        navigator.screen?.draw(in: area, on: &frame)

        if let overlay = navigator.overlay {
            frame.canvas.restyle(area, adding: .dim)
            frame.canvas.cursor = nil
            frame.onClick(in: area) { [navigator] in navigator.goBack() }
            overlay.draw(in: area, on: &frame)
        }
        // Last, because what scrolls and what can be pressed depend on how the screens were laid out.
        if let footer { drawFooter(in: footer, on: &frame) }
    }

    private func drawFooter(in area: Rect, on frame: inout Frame) {
        var rows = area.insetBy(dx: 1, dy: 0)
        HintLine(dispatcher: dispatcher).draw(in: rows.removeBottom(1), on: &frame)
        let statusLine = StatusLine(
            status: navigator.screen?.status ?? Status(), tab: navigator.app.current, keymap: navigator.keymap)
        statusLine.draw(in: rows.removeBottom(1), on: &frame)
    }
}
