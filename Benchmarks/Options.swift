import TestSupport

struct Options {
    enum Group: String, CaseIterable {
        case versus, keys, queries, today, sync, endurance, throughput, growth
    }

    static let usage: String = """
        Usage: bench [--feeds N] [--runs N] [--no-newsboat] [--program PATH] [GROUP ...]

          --feeds N       Feeds of \(Corpus.articlesPerFeed) articles each (default 200)
          --runs N        Launches for each median; keys and rounds of use grow with it (default 5)
          --no-newsboat   Leave newsboat out even if it is installed
          --program PATH  The newsreel to measure (default: the one beside this program)
          GROUP           \(Group.allCases.map(\.rawValue).joined(separator: ", ")) (default: all)
        """

    private(set) var feedCount: Int = 200
    private(set) var runs: Int = 5
    private(set) var includesNewsboat: Bool = true
    private(set) var program: String = Program.path
    private(set) var groups: [Group] = []
    private(set) var wantsHelp: Bool = false

    init(_ arguments: ArraySlice<String>) throws {
        var rest = arguments
        while let argument = rest.popFirst() {
            switch argument {
            case "--feeds": feedCount = try Self.number(rest.popFirst(), for: argument, in: 20...10_000)
            case "--runs": runs = try Self.number(rest.popFirst(), for: argument, in: 1...100)
            case "--no-newsboat": includesNewsboat = false
            case "--help", "-h": wantsHelp = true
            case "--program":
                guard let path = rest.popFirst() else { throw ProgramError("--program needs a path.") }
                program = path
            default:
                guard let group = Group(rawValue: argument) else {
                    throw ProgramError("“\(argument)” is neither an option nor a group.\n\(Self.usage)")
                }
                groups.append(group)
            }
        }
        if groups.isEmpty { groups = Group.allCases }
    }

    private static func number(_ text: String?, for option: String, in range: ClosedRange<Int>) throws -> Int {
        guard let number = text.flatMap({ Int($0) }), range.contains(number) else {
            throw ProgramError("\(option) needs a number from \(range.lowerBound) to \(range.upperBound).")
        }
        return number
    }
}
