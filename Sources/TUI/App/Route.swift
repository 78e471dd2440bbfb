import Feeds
import Library
import Providers
import ViewModels

/// A place to go. A view asks for one, and only the navigator knows which screen shows it.
enum Route {
    /// Closes the dialog, or else the screen on top.
    case back
    case closeDialog

    // These turn to a tab.
    case tab(Tab)
    case newsSearch(String)
    case watch(Watch)
    case forecast(Place)

    // These open a screen on the tab in view.
    case article(ArticleRow, in: ArticlesViewModel?)
    case source(SourceRow)
    case movie(Movie, among: MovieNeighbours? = nil)
    case related(RelatedMoviesViewModel.Subject)
    case genre(Genre, of: Movie.Kind)
    case season(SeriesRun.Season, among: [SeriesRun.Season], of: Movie)
    case thread(Story)
    /// The thread on Hacker News about an article, which may have to be looked up first.
    case discussion(of: Article)
    /// The page that a story links to.
    case linkedArticle(of: Story, marks: ArticleRow)
    /// An article's pictures, full screen.
    case pictures(of: Article)
    case photo(Photo, in: PhotosViewModel)

    // These open a dialog.
    case help([Binding])
    case everything([EverythingDialog.Shortcut])
    case problems
    /// The state of the account, or the form that sets one up.
    case account
    case accountForm
    case addSource
    case editFeed(FeedID)
    case editFolder([String])
    case tags([ArticleRow])
    case markRead(in: ArticlesViewModel)
    /// Asks for an API key, and first for whose it is if there are several services.
    case apiKey([Service])
    case mutes(offering: String?)
    case links([Document.Link])
    case pipe([CommandItem])
    case form(FormViewModel)
    case viewing(of: Movie)
    case match(MovieEntry)
    case genres(of: Movie)

    // These take a link out of the application.
    case browser(WebAddress)
    case clipboard(LinkTarget)
    case download([Article])

    // These run another program.
    case play(Article)
    case trailer(of: Movie)
    case note(ArticleRow)
    case userCommand(String, on: [CommandItem])
}

extension Route {
    /// The form for the feed or the folder that a list is of, if it is of one.
    static func editor(of section: NewsSection) -> Route? {
        switch section {
        case .feed(let key, _): .editFeed(FeedID(key: key))
        case .folder(let path): .editFolder(path)
        default: nil
        }
    }
}
