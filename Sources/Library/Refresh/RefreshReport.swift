import Feeds

/// What came of one call to refresh.
package struct RefreshReport: Hashable, Sendable {
    package var succeeded: Int = 0
    /// How many feeds were paused, or fresh enough not to be fetched.
    package var skipped: Int = 0
    package var newArticles: Int = 0
    /// A feed that is left alone after a failure repeats that failure, or its paused host's, here.
    package var failures: [ServiceError] = []
    package var libraryError: LibraryError?

    package init() {}
}
