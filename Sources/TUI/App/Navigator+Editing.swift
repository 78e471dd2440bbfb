import Library
import Reactive
import ViewModels

extension Navigator {
    func presentEditor(ofFeed feedID: FeedID) {
        present(container.makeForm(forFeed: feedID))
    }

    func presentEditor(ofFolder path: [String]) {
        present(container.makeForm(forFolder: path))
    }

    /// Keys wait for the library's reads, so the next one finds the form open.
    private func present(_ form: AnyPublisher<FormViewModel, Never>) {
        form.runToEnd { [weak self] result in
            guard let self else { return }
            overlay = FormDialog(result.get(), router: router)
        }
    }
}
