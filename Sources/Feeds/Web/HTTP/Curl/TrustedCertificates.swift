import FoundationEssentials

/// The certificates that the environment names. The curl command reads these variables, but libcurl does not.
struct TrustedCertificates {
    static let current: TrustedCertificates = TrustedCertificates(environment: ProcessInfo.processInfo.environment)

    /// The variable that names `file`.
    let variable: String?
    let file: String?
    let folder: String?

    init(environment: [String: String]) {
        variable = ["CURL_CA_BUNDLE", "SSL_CERT_FILE"].first { environment[$0]?.nonEmpty != nil }
        file = variable.flatMap { environment[$0] }
        folder = environment["SSL_CERT_DIR"]?.nonEmpty
    }
}
