import Feeds
import Foundation
import Library
import Reactive
import Search

@testable import TUI
@testable import newsreel

/// A settings file either gives settings that can be used, or says what is wrong.
@MainActor
func checkSettings(_ bytes: [UInt8]) {
    do {
        let file = try SettingsFile(data: Data(bytes), path: "config.ini")
        let settings = try Settings(environment: [:], file: file)
        _ = (settings.region, settings.units, settings.intervals, settings.retention, TerminalOptions(settings))
    } catch {
        precondition(!error.lines.isEmpty, "A refusal gave no reason.")
        for line in error.lines { requireHarmless(line.printable) }
    }
}

@MainActor
func requireUsableSettings(_ text: String) {
    do {
        _ = try Settings(environment: [:], file: SettingsFile(data: Data(text.utf8), path: "config.ini"))
    } catch {
        preconditionFailure("\(text.debugDescription) does not load: \(error.lines)")
    }
}

/// The first line is the query and the rest is searched. The library's index has to accept the query too.
@MainActor
func checkSearch(_ text: String) {
    let search = SearchText(String(text.prefix { $0 != "\n" }))
    show(text, highlighting: search)
    for range in search.ranges(in: text) {
        precondition(!text.unicodeScalars[range].isEmpty, "A match is empty.")
    }
    let filter = ArticleFilter(.everything, search: search, query: Query(typing: search.text))
    requireAnswer(from: fuzzedLibrary.rows(matching: filter, at: .start, count: 5))
}

/// The events are the same however the reads divide the bytes.
@MainActor
func checkKeys(_ bytes: [UInt8]) {
    var whole = InputDecoder()
    let events = whole.decode(bytes) + whole.flush()
    var piecemeal = InputDecoder()
    precondition(bytes.flatMap { piecemeal.decode([$0]) } + piecemeal.flush() == events, "Division made a difference.")

    for case .paste(let text) in events { requireHarmless(text) }
    for case .key(.character(let character)) in events { requireHarmless(String(character)) }
    typeInField(events)
}

/// Types into a search field, and draws it.
@MainActor
private func typeInField(_ events: [InputEvent]) {
    let field = TextField { _ in }
    field.isFocused = true
    for event in events.prefix(2 * TextField.maximumLength) {
        switch event {
        case .key(let key) where TextField.takes(key): field.press(key)
        case .paste(let text): field.insert(text)
        default: break
        }
    }
    var frame = Frame(size: Size(width: 20, height: 1), now: .distantPast)
    field.draw(placeholder: "", in: frame.canvas.bounds, on: &frame)
    requireHarmless(frame.canvas.text)
    show(field.text, highlighting: SearchText(field.text))
}
