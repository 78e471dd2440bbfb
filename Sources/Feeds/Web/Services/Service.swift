/// A web service, as messages and credits name it.
package struct Service: Hashable, Sendable {
    /// What a user needs to know to get an API key and hand it over.
    package struct APIKeyInfo: Hashable, Sendable {
        /// The environment variable that holds the API key.
        package var variable: String
        package var signUpPage: String

        package init(variable: String, signUpPage: String) {
            self.variable = variable
            self.signUpPage = signUpPage
        }
    }

    package var name: String
    /// The short credit that stands wherever its data is shown.
    package var credit: String
    /// The full notice that its terms ask for, if they do.
    package var notice: String?
    package var apiKey: APIKeyInfo?

    package init(name: String, credit: String, notice: String? = nil, apiKey: APIKeyInfo? = nil) {
        self.name = name
        self.credit = credit
        self.notice = notice
        self.apiKey = apiKey
    }
}
