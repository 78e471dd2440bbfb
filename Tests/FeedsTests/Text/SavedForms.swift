import Foundation

/// One text, as different editors and systems save it.
enum SavedForms {
    static func of(_ text: String) -> [Data] {
        let windows = text.replacing("\n", with: "\r\n")
        let spaced = "\n \n" + text.replacing("\n", with: " \t\n") + "\n\n"
        let wide = [windows, "\u{FEFF}" + windows].flatMap { text in
            [String.Encoding.utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian].compactMap { text.data(using: $0) }
        }
        return [text, windows, "\u{FEFF}" + windows, spaced].map { Data($0.utf8) } + wide
    }
}
