import Feeds
import Library
import ViewModels

extension Navigator {
    func presentAddSource() {
        present(PromptDialog(container.makeAddSource(), router: router))
    }

    func presentTags(of rows: [ArticleRow]) {}

    func pushPictures(of article: Article) {}
}
