import Feeds
import FoundationEssentials
import Providers
import Reactive
import TUI
import ViewModels

extension Command {
    static let hackerNews: Command = Command(
        name: "hn",
        summary: "List the stories on Hacker News, or search them",
        parameters: [.storyList, .search] + Parameter.listing,
        examples: ["show --limit 10", "--search sqlite --json"],
        run: listStories
    )

    @MainActor
    private static func listStories(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let list = context.invocation[.storyList].flatMap(HackerNews.List.init) ?? .top
        let viewModel = try context.makeContainer().makeHackerNews(list, query: context.invocation[.search] ?? "")
        return context.makePrinter(of: "stories", chosenBy: .storyList).print(viewModel)
    }
}

extension Parameter {
    fileprivate static let storyList: Parameter = .operand(
        "LIST", .oneOf(HackerNews.List.allCases.map(\.rawValue)), "Which stories")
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
