import Library
import Reactive

extension Command {
    static let restore: Command = Command(
        name: "restore",
        summary: "Put a backup in the library's place",
        parameters: [.backup],
        examples: ["~/newsreel.backup"],
        run: restoreBackup
    )

    @MainActor
    private static func restoreBackup(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let path = context.invocation[.backup], path != "-" else {
            throw .usage("Name the file to restore.", of: .restore)
        }
        return try context.makeBackups().restore(from: path).mapError(Failure.init).finish { restored throws(Failure) in
            let lines = [
                "Restored \(restored.inventory). To fetch the articles now: newsreel refresh",
                restored.keptAs.map { "The library that was here has been kept as \($0.printable)." },
            ]
            try Console.print(lines.compactMap(\.self).joined(separator: "\n") + "\n")
        }
    }
}

extension Parameter {
    fileprivate static let backup: Parameter = .required(
        "FILE", .file, "A backup, a daily copy, or a library that restore replaced")
}
