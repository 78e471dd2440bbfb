import Feeds
import Library
import ViewModels

extension Navigator {
    func presentAddSource() {
        let viewModel = container.makeAddSource()
        present(PromptDialog(viewModel) { [unowned self] in endAdding(importing: viewModel.imported) })
    }

    func presentTags(of rows: [ArticleRow]) {
        guard !rows.isEmpty else { return }
        present(TagsDialog(viewModel: container.makeTags(of: rows), router: router))
    }

    func pushPictures(of article: Article) {
        push(ArticlePicturesScreen(container.makePictures(of: article), keymap: keymap, router: router))
    }

    private func endAdding(importing file: ListFile?) {
        // With no network the tab has fallen back to the sample again, which would hide the new feeds.
        if app.hasFallenBack { app.leaveSample() }
        guard let file, !file.list.skipped.isEmpty else { return go(to: .closeDialog) }
        present(SkippedEntriesDialog(file: file, router: router))
    }
}
