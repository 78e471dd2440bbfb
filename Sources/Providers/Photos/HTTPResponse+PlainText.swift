import Feeds

extension HTTPResponse {
    /// The opening of a body that is a plain sentence, as some services' errors are, or nil for markup and JSON.
    var plainText: String? {
        guard let text = String(decoding: body.prefix(1_000), as: UTF8.self).plainLine else { return nil }
        let isMarkupOrJSON = text.first.map("<{[".contains) == true && !text.hasPrefix("[ERROR")
        return isMarkupOrJSON ? nil : text
    }
}
