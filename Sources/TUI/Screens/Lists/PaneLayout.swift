/// How a window's width is shared between the sidebar, the rows and the preview. As it narrows the preview goes first.
struct PaneLayout: Equatable {
    /// This is 0 where there is no room for the sidebar beside the rows. Each width includes the pane's divider.
    let sidebarWidth: Int
    let previewWidth: Int

    @MainActor
    init(width: Int, hasSidebar: Bool, isCompact: Bool = false) {
        sidebarWidth = hasSidebar && width >= 90 ? min(34, max(24, width / 5)) : 0
        let rest = width - sidebarWidth
        let widestPreview = Prose.maximumWidth + 5
        if width < (hasSidebar ? 120 : 100) {
            previewWidth = 0
        } else if isCompact || hasSidebar {
            // A headline that has only one line needs the longer share.
            previewWidth = min(widestPreview, max(39, rest - 90, rest * 40 / 100))
        } else {
            previewWidth = min(widestPreview, rest * 55 / 100)
        }
    }
}
