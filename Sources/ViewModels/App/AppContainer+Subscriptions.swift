import Feeds
import Library
import Providers
import Reactive

extension AppContainer {
    package func makeSources(_ choice: SourcesViewModel.Choice? = nil, query: String = "") -> SourcesViewModel {
        SourcesViewModel(
            choice: choice, query: query, searchesEverywhere: configuration.isInteractive,
            subscriptions: subscriptions, following: following, news: news, catalogue: configuration.catalogue,
            scheduler: scheduler)
    }

    var importer: ListImporter {
        ListImporter(
            home: configuration.home, subscriptions: subscriptions, news: news, edits: edits, notices: notices,
            newsboat: makeNewsboatImporter(), worker: parsing.trackJobs(of: configuration.worker))
    }

    /// Keys do not wait for its worker, which takes seconds to check a large cache.
    package func makeNewsboatImporter() -> NewsboatImporter {
        NewsboatImporter(
            home: configuration.home, library: configuration.library, watches: watches.shelf,
            worker: configuration.feedWorker)
    }

    package func makeAddSource() -> AddSourceViewModel {
        AddSourceViewModel(subscriptions: subscriptions, importer: importer)
    }

    /// Fills an empty library, for the sample to start with. This emits as soon as the first screen can be drawn.
    package func seed(with seed: LibrarySeed) -> Library.Call<Void> {
        let seeder = Seeder(
            library: configuration.library, subscriptions: subscriptions, watches: watches, movies: movies,
            news: news, groups: groups, edits: edits)
        return seeder.plant(seed)
    }

    /// Emits once all of the seed is in the library.
    package func seedWhole(with seed: LibrarySeed) -> Library.Call<Void> {
        self.seed(with: seed).flatMap { [edits] in edits.settled }
    }

    // A form is made once what it starts from has been read. If it cannot be, a notice says why and nothing is emitted.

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

    package func makeAccountForm() -> AnyPublisher<FormViewModel, Never> {
        let form = account.read().zip(subscriptions.feeds()).map { [account, notices] state, feeds -> FormViewModel? in
            AccountFormViewModel(
                state?.account, followedCount: feeds.count(where: \.isFollowed), store: account, notices: notices)
        }
        return unwrap(form)
    }

    /// Emits nil if there is no account.
    package func makeAccount() -> AnyPublisher<AccountViewModel?, Never> {
        account.read().replaceError(with: nil).map { [self] state in
            state.map {
                AccountViewModel($0, store: account, subscriptions: subscriptions, edits: edits, notices: notices)
            }
        }
    }

    private func unwrap(_ form: Library.Call<FormViewModel?>, otherwise absence: String = "")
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
