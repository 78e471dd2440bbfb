import Library
import Reactive

extension Command {
    static let backup: Command = Command(
        name: "backup",
        summary: "Write all that is yours in the library to a file",
        parameters: [.destination],
        examples: ["~/newsreel.backup"],
        run: backUp
    )

    @MainActor
    private static func backUp(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let path = context.invocation[.destination], path != "-" else {
            throw .usage("Name a file to write the backup to.", of: .backup)
        }
        return try context.makeBackups().backUp(to: path).mapError(Failure.init).finish { inventory throws(Failure) in
            try Console.print("Backed up \(inventory) to \(path.printable).\n")
        }
    }
}

extension Parameter {
    fileprivate static let destination: Parameter = .required(
        "FILE", .file, "The backup, which holds your feeds' passwords and which only you can read")
}
