import Foundation
import Reactive
import TestSupport
import Testing

@testable import Desktop

@MainActor
struct LauncherTests {
    private let folder: TemporaryFolder
    private var launcher: SystemLauncher

    init() throws {
        folder = try TemporaryFolder()
        launcher = SystemLauncher(environment: ["PATH": "/usr/bin:/bin", "HOME": folder.url.path])
    }

    @Test func theHomeFolderIsExpandedInTheCommandAlone() async throws {
        let job = Job(try CommandTemplate("echo ~/a {title}"), values: [.title: "~/b"])
        #expect(try await launcher.output(of: job).firstResult().get() == Data("\(folder.url.path)/a ~/b\n".utf8))
    }

    @Test(arguments: ["exit 0", "test $(wc -c) = 20000000"])
    func aLargeInputNeedNotBeRead(script: String) async throws {
        let job = Job(shell(script), input: String(repeating: "x", count: 20_000_000))
        #expect(await launcher.start(job).firstResult().failure == nil)
    }

    @Test(arguments: [
        ("echo one >&2; echo No such bag >&2; echo; echo later; exit 3", "sh failed: No such bag"),
        (#"printf '10%%\r\033[1;31mFull\033[0m disk\r\n\n'; exit 1"#, "sh failed: Full disk"),
        ("seq 100000 >&2; echo Last >/dev/stderr; exit 1", "sh failed: Last"),
        ("sleep 5 & exit 4", "sh failed with status 4"),
        ("kill -KILL $$", "sh failed with status 137"),
    ])
    func aFailureHasTheLastLine(script: String, message: String) async {
        #expect(await launcher.start(Job(shell(script))).firstResult().failure?.message == message)
        #expect(await launcher.output(of: Job(shell(script))).firstResult().failure?.message == message)
    }

    @Test(arguments: [("absent", "absent was not found"), ("/usr/bin", "bin could not be started: Permission denied")])
    func aProgramThatCannotRunIsNamed(program: String, message: String) async {
        let job = Job(CommandTemplate(program: program))
        #expect(await launcher.start(job).firstResult().failure?.message == message)
    }

    @Test func cancellingAsksTheProgramToStop() async throws {
        let file = folder.url.appending(path: "state")
        let script = "trap 'echo stopped >\(file.path); exit' TERM; echo started >\(file.path); sleep 20 & wait"
        let running = launcher.start(Job(shell(script))).results().sink { _ in }
        #expect(try await eventually { (try? String(contentsOf: file, encoding: .utf8)) == "started\n" })
        running.cancel()
        #expect(try await eventually { (try? String(contentsOf: file, encoding: .utf8)) == "stopped\n" })
    }

    @Test(arguments: ["yes", "yes >&2"])
    mutating func endlessOutputIsCutOff(script: String) async {
        launcher.reader.sizeLimit = 1 << 20
        #expect(await launcher.output(of: Job(shell(script))).firstResult().failure?.cause == .tooLarge(limit: 1 << 20))
    }

    @Test mutating func aProgramThatHangsIsStopped() async {
        launcher.reader.timeLimit = .seconds(1)
        let failure = await launcher.output(of: Job(shell("echo Connecting >&2; sleep 60"))).firstResult().failure
        #expect(failure?.message == "sh was stopped after 1 second: Connecting")
    }

    private func shell(_ script: String) -> CommandTemplate {
        CommandTemplate(program: "sh", arguments: ["-c", script])
    }
}
