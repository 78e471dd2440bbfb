/// How often things are fetched again while the application is open. Nil means never.
package struct PollingIntervals: Hashable, Sendable {
    package var feeds: Duration? = .seconds(30 * 60)
    package var stories: Duration? = .seconds(5 * 60)
    package var weather: Duration? = .seconds(30 * 60)

    package init() {}
}
