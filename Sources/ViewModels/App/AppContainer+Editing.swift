import Library
import Reactive

// A form is made once what it starts from has been read. If it cannot be, a notice says why and nothing is emitted.
extension AppContainer {
    package func makeForm(forFeed feedID: FeedID) -> AnyPublisher<FormViewModel, Never> {
        let form = feedEdits.feed(feedID).zip(feedEdits.folders()).map { [feedEdits] feed, folders -> FormViewModel? in
            feed.map { FeedFormViewModel($0, folders: folders, feedEdits: feedEdits) }
        }
        return unwrap(form, otherwise: "Only a feed that you follow can be edited")
    }

    package func makeForm(forFolder path: [String]) -> AnyPublisher<FormViewModel, Never> {
        let form = feedEdits.folders().map { [feedEdits] folders -> FormViewModel? in
            folders.contains(path) ? FolderFormViewModel(path, folders: folders, feedEdits: feedEdits) : nil
        }
        return unwrap(form, otherwise: "There is no such folder")
    }

    private func unwrap(_ form: Library.Call<FormViewModel?>, otherwise absence: String)
        -> AnyPublisher<FormViewModel, Never>
    {
        form.results().compactMap { [notices] result in
            switch result {
            case .success(let form?): return form
            case .success(nil): notices.post(absence)
            case .failure(let error): notices.post(error.message, isFailure: true)
            }
            return nil
        }
    }
}
