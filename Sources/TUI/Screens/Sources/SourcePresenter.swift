import Feeds
import Foundation
import ViewModels

/// Publishers in a list.
@MainActor
struct SourcePresenter: ListPresenter {
    let model: ListModel<SourceList>
    let context: ScreenContext

    var wording: ListWording {
        ListWording(
            singular: "source", plural: "sources", searchPrompt: "Search sources",
            whenEmpty: "No sources are known in \(Names.country(model.choice)). Press → for another country.")
    }

    /// What stands above a source's articles.
    static func header(for source: Feeds.Source, width: Int) -> Prose {
        var prose = Prose(width: width)
        prose.addBlank()
        prose.add(Line(source.name, style: .bold) + Line("  \(facts(about: source))", style: .dim), limit: 1)
        if let summary = source.summary { prose.add(Line(summary), limit: 3) }
        if let link = source.link { prose.add(Line(link.text, style: .link), limit: 1) }
        prose.addBlank()
        return prose
    }

    func title(of country: String) -> String { Names.country(country) }

    func lines(for source: Feeds.Source, in setting: RowSetting) -> [Line] {
        setting.lines(title: source.name, facts: [source.category.map(Names.category), source.link?.host].dotted)
    }

    func preview(of source: Feeds.Source, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line(source.name, style: .bold))
        prose.add(Line(Self.facts(about: source), style: .dim))
        prose.addParagraph(source.summary)
        prose.addParagraph(source.link?.text, style: .link)
        return prose
    }

    func action(for command: Command, on source: Feeds.Source?) -> Action? {
        guard command == .open, let source else { return context.action(for: command, link: source?.link) }
        return Action("open") {
            let articles = context.services.news(.source(id: source.id))
            context.navigator.push(ListScreen(ArticlePresenter(model: articles, context: context, publisher: source)))
        }
    }

    private static func facts(about source: Feeds.Source) -> String {
        [source.category.map(Names.category), source.country.map(Names.country), source.language.map(Names.language)]
            .dotted
    }
}
