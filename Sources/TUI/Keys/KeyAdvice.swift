/// Words that name keys by their key commands, so that they follow the bindings: `"Press \(.save) on any story."`
struct KeyAdvice: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    fileprivate enum Part {
        case text(String)
        case key(KeyCommand)
    }

    fileprivate var parts: [Part] = []

    init(stringLiteral text: String) {
        parts = [.text(text)]
    }

    init(stringInterpolation: KeyAdvice) {
        self = stringInterpolation
    }

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ text: String) {
        parts.append(.text(text))
    }

    mutating func appendInterpolation(_ command: KeyCommand) {
        parts.append(.key(command))
    }
}

extension Keymap {
    /// The advice with its keys filled in. It is empty if one of its key commands has no key.
    func text(of advice: KeyAdvice) -> String {
        var text = ""
        for part in advice.parts {
            switch part {
            case .text(let words):
                text += words
            case .key(let command):
                guard let label = label(of: command) else { return "" }
                text += label
            }
        }
        return text
    }

    /// A message that says how things stand and then, if the keys are bound, what to press.
    func message(_ state: String, _ advice: KeyAdvice) -> String {
        [state, text(of: advice)].filter { !$0.isEmpty }.joined(separator: " ")
    }
}
