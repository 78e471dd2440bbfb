import Feeds
import TUI

/// Reports what the terminal can do.
@MainActor
struct TerminalCheck {
    let options: TerminalOptions
    let environment: [String: String]

    func run() -> [Finding] {
        do {
            let survey = try TerminalSurvey(options: options, environment: environment)
            let standIn = survey.type == environment["TERM"] ? "" : ", as TERM names no terminfo entry"
            return [
                Finding(.good, "type", survey.type + standIn),
                Finding(.good, "size", "\(survey.columns) columns, \(survey.rows) rows"),
                Finding(.good, "colours", survey.colorCount > 0 ? survey.colorCount.grouped : "none"),
                survey.isUnicode
                    ? Finding(.good, "characters", "Unicode")
                    : Finding(.note, "characters", "ASCII alone, as the locale is not UTF-8"),
                Finding(.good, "pictures", survey.pictures),
            ]
        } catch .notATerminal {
            return [Finding(.note, "type", "Not checked, as input or output is not a terminal.")]
        } catch {
            return [Finding(.bad, "type", error.description)]
        }
    }
}
