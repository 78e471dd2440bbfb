/// One sending of a request, with what earlier answers have taught about it.
struct Attempt: Sendable {
    struct Reply: Sendable {
        var response: HTTPResponse
        /// The attempt's cookies, as the answer left them.
        var cookies: [String]
    }

    enum Outcome: Sendable {
        case ended(Result<Reply, HTTPError>)
        /// The request has to be sent in another way.
        case again(Attempt)
        /// The body outgrew what other transfers had left of the budget.
        case crowdedOut
    }

    var request: HTTPRequest
    /// The cookies of the redirects so far, each as a line of libcurl's cookie file.
    var cookies: [String] = []
    /// A login goes as Basic at first, since many servers show a stranger something other than a challenge.
    var usesDigest: Bool = false
    var trustsContentEncoding: Bool = true
}
