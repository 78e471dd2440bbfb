import Feeds
import FoundationEssentials
import Reactive

/// What fills the window between the tab bar and the status line, or floats over it.
@MainActor
protocol Screen: AnyObject {
    /// Fires before anything that the screen draws changes.
    var changes: AnyPublisher<Void, Never> { get }
    var status: ScreenStatus { get }
    /// The field that gets keys before the keymap does, while one is being typed in.
    var focusedField: TextField? { get }

    /// The application calls this as the screen comes into view and when the window is resized, so that drawing has
    /// nothing to decide.
    func fit(to size: Size)
    func draw(in area: Rect, on frame: inout Frame)
    func action(for command: KeyCommand) -> Action?
    /// What a key does here before the keymap is asked, as a digit does in a numbered list.
    func action(forKey key: Key) -> Action?
}

extension Screen {
    var changes: AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }
    var status: ScreenStatus { ScreenStatus() }
    var focusedField: TextField? { nil }

    func fit(to size: Size) {}
    func action(forKey key: Key) -> Action? { nil }
}

extension ObservableObject {
    var changes: AnyPublisher<Void, Never> { objectWillChange.eraseToAnyPublisher() }
}

/// What a screen has to say in the status line.
struct ScreenStatus {
    /// What is under way, such as "Loading".
    var activity: String?
    var error: ServiceError?
    /// When what is on the screen was fetched.
    var date: Date?
    var arrivals: String?
    var credits: [Service] = []
    var position: String?
    /// What a new user should know, in fewer and fewer words. The first that fits is shown.
    var advice: [KeyAdvice] = []
    /// Whether to tell of feeds that are being refreshed or are failing.
    var concernsFeeds: Bool = false
    /// Whether failures of the built-in publishers count too, although the user follows other feeds.
    var concernsCatalogue: Bool = false
}
