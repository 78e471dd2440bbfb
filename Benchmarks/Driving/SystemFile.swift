import Foundation

/// One of the kernel's files of `name: value` lines.
struct SystemFile {
    private let lines: [Substring]

    init(_ path: String) {
        let data = try? FileHandle(forReadingAtPath: path)?.readToEnd()
        lines = String(decoding: data ?? Data(), as: UTF8.self).split(separator: "\n")
    }

    subscript(name: String) -> String? {
        let line = lines.first { $0.hasPrefix(name) }
        return line?.drop { $0 != ":" }.dropFirst().trimmingCharacters(in: .whitespaces)
    }
}
