import Foundation
import TestSupport

/// Prints Markdown on standard output, a table for each group. docs/development/performance.md describes the method.
@main
@MainActor
enum Bench {
    static func main() {
        do {
            let options = try Options(CommandLine.arguments.dropFirst())
            guard !options.wantsHelp else { return print(Options.usage) }
            say("\(Hardware.summary)\n")
            for group in options.groups {
                say("\(try table(of: group, options: options).markdown)\n")
            }
        } catch {
            FileHandle.standardError.write(Data("bench: \(error)\n".utf8))
            exit(1)
        }
    }

    private static func table(of group: Options.Group, options: Options) throws -> Table {
        switch group {
        case .versus: try Versus(options: options).table()
        case .keys: try Keys(options: options).table()
        case .queries: try Queries(options: options).table()
        case .today: try Today(options: options).table()
        case .sync: try Syncing(options: options).table()
        case .endurance: try Endurance(options: options).table()
        case .throughput: try Throughput.table()
        case .growth: try Growth.table()
        }
    }

    /// Unbuffered, so that a pipe shows each table as it is finished.
    private static func say(_ text: String) {
        FileHandle.standardOutput.write(Data("\(text)\n".utf8))
    }
}
