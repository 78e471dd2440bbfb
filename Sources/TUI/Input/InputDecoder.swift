/// Turns a terminal's bytes into events, wherever the reads happen to divide them.
///
/// Alt with a key is mostly sent as Esc and that key, just as two quick presses are. So it counts as Alt only if
/// something is bound to it.
struct InputDecoder {
    private enum State {
        case ground
        case utf8(length: Int)
        case escape
        /// Esc and a byte that opens a sequence, unless the two were typed.
        case introducer(UInt8)
        case controlSequence
        /// The Linux console's `Esc [ [` and a letter.
        case functionKey
        /// `Esc [ M` and three bytes, from a terminal without SGR mouse reports.
        case legacyMouse
        /// An OSC, DCS or APC reply.
        case controlString
        case paste
    }

    private static let escape: UInt8 = 0x1B
    private static let parameterLimit: Int = 64

    private let isBound: (Key) -> Bool
    private var state: State = .ground
    /// Whether an Esc came straight before what is being read, and may turn out to be its Alt.
    private var followsEscape: Bool = false
    private var pending: [UInt8] = []
    private var paste: PasteBuffer = PasteBuffer()
    private var events: [InputEvent] = []

    init(isBound: @escaping (Key) -> Bool = { _ in false }) {
        self.isBound = isBound
    }

    /// How long to wait for more bytes before calling `flush`, or nil when nothing is unfinished.
    var timeout: Duration? {
        switch state {
        case .ground: nil
        case .escape, .introducer: .milliseconds(25)
        default: .seconds(2)
        }
    }

    mutating func decode(_ bytes: some Sequence<UInt8>) -> [InputEvent] {
        for byte in bytes { consume(byte) }
        return takeEvents()
    }

    /// Settles what is unfinished, now that no more of it is coming.
    mutating func flush() -> [InputEvent] {
        settle()
        return takeEvents()
    }

    private mutating func takeEvents() -> [InputEvent] {
        defer { events = [] }
        return events
    }

    private mutating func consume(_ byte: UInt8) {
        switch state {
        case .ground: begin(with: byte)
        case .utf8(let length): continueScalar(with: byte, length: length)
        case .escape: continueEscape(with: byte)
        case .introducer(let introducer): open(introducer, with: byte)
        case .controlSequence: continueSequence(with: byte)
        case .functionKey: finishConsoleFunctionKey(with: byte)
        case .legacyMouse: continueLegacyMouse(with: byte)
        case .controlString: continueString(with: byte)
        case .paste:
            paste.append(byte)
            if paste.isComplete { settle() }
        }
    }

    private mutating func begin(with byte: UInt8) {
        switch byte {
        case Self.escape:
            state = .escape
        case 0xC2...0xF4:
            pending = [byte]
            state = .utf8(length: (~byte).leadingZeroBitCount)
        default:
            finish(Key(ascii: byte).map(InputEvent.key))
        }
    }

    private mutating func continueScalar(with byte: UInt8, length: Int) {
        guard UTF8.isContinuation(byte) else { return restart(with: byte) }
        pending.append(byte)
        guard pending.count == length else { return }
        let scalar = String(validating: pending, as: UTF8.self)?.unicodeScalars.first
        guard let scalar, scalar.properties.generalCategory != .control else { return finish(nil) }
        finish(.key(.character(Character(scalar))))
    }

    private mutating func continueEscape(with byte: UInt8) {
        if "[O]P_".utf8.contains(byte) {
            state = .introducer(byte)
        } else {
            holdEscape()
            begin(with: byte)
        }
    }

    private mutating func holdEscape() {
        finish(nil)
        followsEscape = true
    }

    private mutating func finishConsoleFunctionKey(with byte: UInt8) {
        let number = Int(byte) - Int(UInt8(ascii: "A")) + 1
        finish((1...5).contains(number) ? .key(.function(number)) : nil)
    }

    private mutating func open(_ introducer: UInt8, with byte: UInt8) {
        switch (Unicode.Scalar(introducer), Unicode.Scalar(byte)) {
        case ("[", "["): state = .functionKey
        case ("[", "M"): state = .legacyMouse
        case ("[", " "..."~"), ("O", "0"..."9"):
            state = .controlSequence
            continueSequence(with: byte)
        case ("O", "A"..."Z"), ("O", "a"..."d"): finish(Key(singleShift: byte).map(InputEvent.key))
        case ("]", "0"..."9"), ("]", "l"), ("]", "L"), ("P", "!"..."?"), ("_", "G"):
            state = .controlString
            pending = [byte]
        default: restart(with: byte)
        }
    }

    private mutating func continueSequence(with byte: UInt8) {
        // rxvt ends a shifted key with "$", which elsewhere comes before the final byte.
        let endsShiftedKey = byte == UInt8(ascii: "$") && pending.count <= 2
        if (0x40...0x7E).contains(byte) || endsShiftedKey {
            let sequence = ControlSequence(parameters: pending, final: byte)
            finish(sequence.altKey.flatMap { isBound($0) ? .key($0) : nil } ?? sequence.event)
            if sequence.startsPaste { state = .paste }
        } else if !(0x20...0x3F).contains(byte) {
            restart(with: byte)
        } else if pending.count < Self.parameterLimit {
            pending.append(byte)
        }
    }

    private mutating func continueLegacyMouse(with byte: UInt8) {
        pending.append(byte)
        guard pending.count == 3 else { return }
        let numbers = pending.map { Int($0) - 0x20 }
        finish(InputEvent(mouseButton: numbers[0], column: numbers[1], row: numbers[2]))
    }

    /// A string ends in BEL or `Esc \`. Any other control ends it too, so ^C always gets through.
    private mutating func continueString(with byte: UInt8) {
        if pending.last == Self.escape {
            finish(TerminalReply(controlString: pending.dropLast()).map(InputEvent.reply))
            if byte != UInt8(ascii: "\\") { continueEscape(with: byte) }
        } else if byte == Self.escape {
            pending.append(byte)
        } else if byte == 0x07 {
            finish(nil)
        } else if byte < 0x20 {
            restart(with: byte)
        } else if pending.count < Self.parameterLimit {
            pending.append(byte)
        }
    }

    /// Starts afresh with a byte that does not belong to what came before it.
    private mutating func restart(with byte: UInt8) {
        settle()
        begin(with: byte)
    }

    private mutating func settle() {
        switch state {
        case .escape:
            finish(.key(.escape))
        case .introducer(let byte):
            holdEscape()
            finish(Key(ascii: byte).map(InputEvent.key))
        case .paste:
            finish(.paste(paste.text))
            paste = PasteBuffer()
        default:
            finish(nil)
        }
    }

    private mutating func finish(_ event: InputEvent?) {
        if followsEscape {
            events += readingAfterEscape(event)
        } else if let event {
            events.append(event)
        }
        followsEscape = false
        pending.removeAll(keepingCapacity: true)
        state = .ground
    }

    private func readingAfterEscape(_ event: InputEvent?) -> [InputEvent] {
        if case .key(let key) = event, let joined = isBound(.alt(key)) ? .alt(key) : Key(afterEscape: key) {
            return [.key(joined)]
        }
        return [.key(.escape), event].compactMap(\.self)
    }
}
