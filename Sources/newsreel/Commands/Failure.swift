import Library

/// Why newsreel could not do what was asked: the cause first, and then whatever helps.
struct Failure: Error, Equatable {
    let lines: [String]
    let status: Int32

    init(_ lines: [String], status: Int32 = 1) {
        self.lines = lines
        self.status = status
    }

    init(_ error: LibraryError) {
        self.init(error.paragraphs)
    }

    static func usage(_ mistake: String, of command: Command) -> Failure {
        Failure([mistake, "See \(command.title) --help."], status: 2)
    }
}
