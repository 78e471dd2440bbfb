import Feeds
import FoundationEssentials
import Providers
import Reactive
import Sample
import TUI
import ViewModels

extension Command {
    static let hackerNews: Command = Command(
        name: "hn",
        summary: "List the stories on Hacker News, or search them",
        parameters: [.storyList, .search] + Parameter.listing,
        examples: ["show --limit 10", "--search sqlite --json", "--search 'sqlite since:1w sort:date'", "saved"],
        run: listStories
    )

    @MainActor
    private static func listStories(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let choice = HackerNewsViewModel.Choice.allCases.first { $0.name == context.invocation[.storyList] }
        let query = context.invocation[.search] ?? ""
        if let mistake = StorySearch(query).mistake(at: context.now) { throw .usage(mistake, of: .hackerNews) }

        let container = try context.makeContainer()
        let printer = context.makePrinter(of: "stories", chosenBy: .storyList)
        guard context.invocation.has(.demo) else {
            return printer.print(container.makeHackerNews(choice ?? .list(.top), query: query))
        }
        return container.seed(savedStories: Story.savedInSample(now: context.now))
            .replaceError(with: ())
            .flatMap { printer.print(container.makeHackerNews(choice ?? .list(.top), query: query)) }
    }
}

extension Parameter {
    fileprivate static let storyList: Parameter = .operand(
        "LIST", .oneOf(HackerNewsViewModel.Choice.allCases.map(\.name)), "Which stories")
}

extension StoryRow: Record {
    var json: JSONObject {
        [
            "title": story.title, "link": link.text, "discussion": story.discussionPage.text, "rank": story.rank,
            "points": story.points, "comments": story.commentCount, "author": story.author,
            "date": story.date?.iso8601, "read": marks.isRead, "saved": marks.isSaved,
        ]
    }

    var columns: [String?] {
        [story.points?.description, story.commentCount?.description, story.title, link.text, story.discussionPage.text]
    }

    func card(now: Date) -> Card {
        let points = story.points.map { $0 == 1 ? "1 point" : "\($0) points" }
        let comments = story.commentCount.map { $0 == 1 ? "1 comment" : "\($0) comments" }
        return Card(
            title: story.title, facts: [points, comments, story.date.map { Age(of: $0, at: now).long }], link: link)
    }

    private var link: WebAddress { story.link ?? story.discussionPage }
}
