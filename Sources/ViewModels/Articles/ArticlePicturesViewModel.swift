import Feeds
import Reactive

/// An article's pictures, one at a time. Those of its page join them, if the feed gave only a teaser.
package final class ArticlePicturesViewModel: DetailViewModel<ArticleText> {
    /// A picture that is narrower than this for its height is too tall to be read whole. A portrait is not.
    private static let narrowestWholeAspect: Double = 0.65

    // MARK: Inputs

    /// The picture that the user has turned to. It goes by address, because more pictures may arrive before it.
    @Published private var chosen: WebAddress?
    /// Whether each picture fills the width, where the user has said.
    @Published private var chosenFits: [WebAddress: Bool] = [:]

    // MARK: Outputs

    @Published package private(set) var pictures: [ArticlePicture] = []

    package let title: String

    package var index: Int { pictures.firstIndex { $0.address == chosen } ?? 0 }
    package var picture: ArticlePicture? { picture(at: index) }
    /// The pictures that a key would turn to, the likelier first.
    package var neighbours: [ArticlePicture] { [index + 1, index - 1].compactMap(picture(at:)) }
    /// The picture's width over its height, once it has loaded.
    package var aspect: Double? { picture.flatMap { loader.aspect(of: $0.address) } }

    /// Whether the picture takes the window's width and scrolls, as a tall one does unasked. Otherwise it is whole.
    package var fillsWidth: Bool {
        guard let picture, let aspect else { return false }
        return chosenFits[picture.address] ?? (aspect < Self.narrowestWholeAspect)
    }

    private let loader: PictureLoader
    private let notices: NoticeStore

    init(_ article: Article, articles: ArticleStore, loader: PictureLoader, notices: NoticeStore) {
        title = article.title
        self.loader = loader
        self.notices = notices
        super.init { _ in articles.fetchFullText(of: article, freshness: .recent) }

        $answer.compactMap { $0.map { ArticlePicture.all(in: $0.value) } }.assign(to: &$pictures)
    }

    private func picture(at index: Int) -> ArticlePicture? {
        pictures.indices.contains(index) ? pictures[index] : nil
    }

    // MARK: Intents

    package func move(by offset: Int) {
        guard let next = picture(at: index + offset) else { return notices.postNoMore() }
        chosen = next.address
    }

    package func toggleFit() {
        if let picture { chosenFits[picture.address] = !fillsWidth }
    }

    package func retry() {
        loader.retryFailures()
        if error != nil { reload() }
    }
}
