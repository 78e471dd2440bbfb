import Feeds

/// Where every input is said to have come from.
let origin: WebAddress? = WebAddress("https://quay.example/news/today?page=2")

/// Text that is to be shown holds nothing that could command a terminal.
func requireHarmless(_ text: String?) {
    let controls = (text ?? "").unicodeScalars.filter { $0.properties.generalCategory == .control && $0 != "\n" }
    precondition(controls.isEmpty, "A control character got through: \(text.debugDescription)")
}

/// A link leads to the web, and is the same link after it has been stored as text.
func requireOnTheWeb(_ link: WebAddress?) {
    guard let link else { return }
    requireHarmless(link.text)
    let start = link.text.lowercased().utf8
    precondition(start.starts(with: "http://".utf8) || start.starts(with: "https://".utf8), "Not on the web: \(link)")
    precondition(WebAddress(link.text) == link, "A link does not read back: \(link.text.debugDescription)")
}
