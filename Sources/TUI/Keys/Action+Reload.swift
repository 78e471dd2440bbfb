import ViewModels

extension Action {
    /// Fetches a screen's one thing again. It is hinted at only after a failure.
    static func reload(_ viewModel: DetailViewModel<some Sendable>) -> Action {
        Action(viewModel.error == nil ? nil : "try again") { viewModel.reload() }
    }
}
