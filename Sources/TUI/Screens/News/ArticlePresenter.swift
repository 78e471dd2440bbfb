import Feeds
import Foundation
import ViewModels

/// Articles in a list: the News tab's, or one source's under its description.
@MainActor
struct ArticlePresenter: ListPresenter {
    let model: ListModel<NewsList>
    let context: ScreenContext
    /// The source that was opened, if these are its articles.
    var publisher: Feeds.Source?

    var wording: ListWording {
        ListWording(
            singular: "story", plural: "stories", searchPrompt: "Search \(publisher?.name ?? "news")",
            whenEmpty: publisher == nil
                ? "No stories here. Press → for another section, or / to search."
                : "This source has no recent stories. Press o to visit it.")
    }

    func header(width: Int) -> Prose? {
        publisher.map { SourcePresenter.header(for: $0, width: width) }
    }

    func title(of section: NewsList.Section) -> String {
        switch section {
        case .category(.general): "Top"
        case .category(let category): Names.category(category)
        case .source(let id): publisher?.name ?? id
        }
    }

    func lines(for article: Article, in setting: RowSetting) -> [Line] {
        let age = article.date.map { Age(of: $0, at: setting.now).short }
        return setting.lines(title: article.title, facts: [article.source, age].dotted)
    }

    func preview(of article: Article, width: Int, now: Date) -> Prose {
        Prose(article, width: width, now: now)
    }

    func action(for command: Command, on article: Article?) -> Action? {
        guard command == .open, let article else {
            return context.action(for: command, link: article?.link ?? publisher?.link)
        }
        return Action("read") { context.navigator.push(ReaderScreen(article, from: model, context: context)) }
    }
}
