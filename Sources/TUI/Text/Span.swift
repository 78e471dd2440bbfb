/// Text in one style. It may hold anything: what cannot be shown is left out when it is measured or drawn.
struct Span: Hashable {
    var text: String
    var style: Style

    init(_ text: String, style: Style = .plain) {
        self.text = text
        self.style = style
    }

    var width: Int { text.columns }
}
