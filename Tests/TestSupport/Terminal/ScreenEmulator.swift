import Foundation

/// As much of xterm as ncurses uses. It keeps text and modes, and ignores colours.
package struct ScreenEmulator {
    private static let wrapMode: Int = 7
    private static let cursorMode: Int = 25
    private static let alternateScreenMode: Int = 1049
    private static let initialModes: Set<Int> = [wrapMode, cursorMode]

    /// The private modes that are set, such as 2004 for bracketed paste.
    package private(set) var modes: Set<Int> = initialModes
    /// The text last copied with OSC 52.
    package private(set) var clipboard: String?

    private var grid: ScreenGrid
    /// The ordinary screen, while the alternate one shows.
    private var hiddenGrid: ScreenGrid?
    private var parser: OutputParser = OutputParser()
    private var savedCursor: (column: Int, row: Int) = (0, 0)
    private var lastPrinted: Unicode.Scalar = " "

    package init(columns: Int, rows: Int) {
        grid = ScreenGrid(columns: columns, rows: rows)
    }

    /// The rows, without their trailing spaces.
    package var lines: [String] { grid.lines }
    package var text: String { lines.joined(separator: "\n") }

    /// Nil while it is hidden.
    package var cursor: (column: Int, row: Int)? {
        modes.contains(Self.cursorMode) ? (grid.column, grid.row) : nil
    }

    var hasInitialModes: Bool { modes == Self.initialModes }

    package mutating func receive(_ bytes: some Sequence<UInt8>) {
        for byte in bytes {
            switch parser.token(endingWith: byte) {
            case .scalar(let scalar): receive(scalar)
            case .escape("7"): savedCursor = (grid.column, grid.row)
            case .escape("8"): grid.move(column: savedCursor.column, row: savedCursor.row)
            case .escape("M"): grid.reverseLineFeed()
            case .controlSequence(let parameters, let command): perform(command, parameters: parameters)
            case .controlString(let body) where body.hasPrefix("52;c;"):
                clipboard = Data(base64Encoded: String(body.dropFirst(5))).map { String(decoding: $0, as: UTF8.self) }
            default: break
            }
        }
    }

    mutating func resize(columns: Int, rows: Int) {
        grid.resize(columns: columns, rows: rows)
        hiddenGrid?.resize(columns: columns, rows: rows)
    }

    private mutating func receive(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "\r": grid.move(column: 0)
        case "\n": grid.lineFeed()
        case "\t": grid.move(column: (grid.column / 8 + 1) * 8)
        case "\u{08}": grid.move(column: grid.column - 1)
        case ..<" ": break
        default:
            grid.put(scalar, wraps: modes.contains(Self.wrapMode))
            lastPrinted = scalar
        }
    }

    private mutating func perform(_ command: Unicode.Scalar, parameters: String) {
        let fields = parameters.trimmingPrefix("?").split(separator: ";", omittingEmptySubsequences: false)
        let numbers = fields.map { Int($0) ?? 0 }
        if !parameters.hasPrefix("?") {
            edit(command, first: numbers[0], second: numbers.dropFirst().first)
        } else if command == "h" || command == "l" {
            for mode in numbers { set(mode, isOn: command == "h") }
        }
    }

    private mutating func edit(_ command: Unicode.Scalar, first: Int, second: Int?) {
        let count = max(1, first)
        switch command {
        case "A": grid.move(row: grid.row - count)
        case "B": grid.move(row: grid.row + count)
        case "C": grid.move(column: grid.column + count)
        case "D": grid.move(column: grid.column - count)
        case "G": grid.move(column: count - 1)
        case "d": grid.move(row: count - 1)
        case "H": grid.move(column: (second ?? 1) - 1, row: count - 1)
        case "Z": grid.move(column: ((grid.column + 7) / 8 - count) * 8)
        case "J":
            grid.erase(columns: extent(first, around: grid.column, of: grid.width))
            grid.erase(rows: first == 0 ? grid.row + 1..<grid.height : 0..<(first == 1 ? grid.row : grid.height))
        case "K": grid.erase(columns: extent(first, around: grid.column, of: grid.width))
        case "X": grid.erase(columns: grid.column..<grid.column + count)
        case "P": grid.shiftRow(by: count)
        case "@": grid.shiftRow(by: -count)
        case "M": grid.scroll(by: count, from: grid.row)
        case "L": grid.scroll(by: -count, from: grid.row)
        case "S": grid.scroll(by: count)
        case "T": grid.scroll(by: -count)
        case "b": for _ in 0..<count { receive(lastPrinted) }
        case "r":
            grid.region = (count - 1..<max(count, second ?? grid.height)).clamped(to: 0..<grid.height)
            grid.move(column: 0, row: 0)
        default: break
        }
    }

    /// Erasing takes 0 for the cursor onwards, 1 for up to the cursor, and 2 for everything.
    private func extent(_ selector: Int, around position: Int, of length: Int) -> Range<Int> {
        (selector == 0 ? position : 0)..<(selector == 1 ? position + 1 : length)
    }

    private mutating func set(_ mode: Int, isOn: Bool) {
        guard modes.contains(mode) != isOn else { return }
        modes.formSymmetricDifference([mode])
        guard mode == Self.alternateScreenMode else { return }
        let next = hiddenGrid ?? ScreenGrid(columns: grid.width, rows: grid.height)
        hiddenGrid = isOn ? grid : nil
        grid = next
    }
}
