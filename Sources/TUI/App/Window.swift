import ViewModels

/// Lays out the whole window: the tab bar, the screen, the status line and the hints.
@MainActor
struct Window {
    let tab: Tab
    let origin: OpenTab.Origin
    let status: StatusViewModel
    let screen: (any Screen)?
    let overlay: (any Screen)?
    let keymap: Keymap
    /// This is called once the screens have been laid out, since that decides which keys work.
    let hint: @MainActor (Binding) -> HintLine.Offer?
    let router: Router

    func draw(on frame: inout Frame) {
        var area = frame.canvas.bounds
        // Today gives the weather itself.
        let tabBar = TabBar(current: tab, isSample: origin != .live, weather: tab == .today ? nil : status.weather) {
            router.go(to: .tab($0))
        }
        tabBar.draw(in: area.removeTop(1), on: &frame)

        // In a very short window the content matters more than what is said about it.
        let footer = area.height >= 10 ? area.removeBottom(2) : nil
        if let footer { frame.drawRule(in: footer.row(0)) }

        screen?.draw(in: area, on: &frame)
        if let overlay {
            frame.canvas.restyle(area, adding: .dim)
            frame.canvas.cursor = nil
            frame.onClick(in: area) { router.go(to: .closeDialog) }
            overlay.draw(in: area, on: &frame)
        }
        // The footer comes last, because what scrolls and what can be pressed depend on how the screens were laid out.
        if let footer { drawFooter(in: footer, on: &frame) }
    }

    private func drawFooter(in area: Rect, on frame: inout Frame) {
        HintLine(bindings: keymap.bindings, offer: hint).draw(in: area.row(1).insetBy(dx: 1, dy: 0), on: &frame)
        let statusLine = StatusLine(
            status: screen?.status ?? ScreenStatus(), shared: status, origin: origin, keymap: keymap)
        statusLine.draw(in: area.row(0), on: &frame)
    }
}
