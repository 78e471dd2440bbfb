/// A way to set text off on a terminal. The raw value is its code.
enum Emphasis: Int {
    case bold = 1
    case dim = 2
    case underlined = 4

    func apply(to text: String) -> String {
        "\u{1B}[\(rawValue)m\(text.printable)\u{1B}[0m"
    }
}
