import Foundation
import Synchronization
import TestSupport
import Testing

@MainActor
struct AccountCommandTests {
    private let phone: StandInPhone
    private let machine: Machine

    init() throws {
        phone = StandInPhone(server: try ReaderServer())
        machine = try Machine(sharing: phone)
        phone.publish(3, in: "quay")
        phone.subscribe(to: "quay", folder: "Local")
    }

    private func filesWithPassword() -> [URL] {
        let files = FileManager.default.enumerator(at: machine.home.folder, includingPropertiesForKeys: nil)
        return (files?.allObjects as? [URL] ?? []).filter {
            (try? Data(contentsOf: $0))?.range(of: Data(phone.password.utf8)) != nil
        }
    }

    @Test func aWrongPasswordAddsNothingAndNamesTheRemedy() async throws {
        let outcome = try await machine.join(password: "web password")
        #expect(outcome.status == 1 && outcome.errors.contains("separate API password"))
        #expect(try await machine.run("account", "--json").output == "null\n")
    }

    @Test func thePasswordIsKeptForItsOwnerAloneAndNeverShown() async throws {
        let shown = try await [machine.join(), machine.run("account"), machine.attempt(["doctor"])]
        #expect(!shown.contains { ($0.output + $0.errors).contains(phone.password) })
        #expect(shown[1].output.contains("User       ann") && shown[2].output.contains("ok    login"))
        let modes = try filesWithPassword().map {
            try FileManager.default.attributesOfItem(atPath: $0.path)[.posixPermissions] as? Int
        }
        #expect(Set(modes) == [0o600])

        try await machine.run("account", "remove")
        #expect(filesWithPassword() == [])
    }

    @Test func aPasswordCommandLeavesNoPasswordAndItsFailureQuotesNone() async throws {
        let vault = try TemporaryHome()
        try vault.put(phone.password + "\nnotes\n", at: "entry")
        let command = "sh -c 'cat \(vault.folder.path)/entry; test ! -e \(vault.folder.path)/locked'"
        #expect(
            try await machine.attempt(["account", "add"] + phone.account + ["--password-command", command]).status == 0)
        #expect(try await machine.look() == phone.look() && filesWithPassword() == [])

        try vault.put("", at: "locked")
        let outcome = try await machine.attempt(["refresh"])
        #expect(outcome.status == 1 && outcome.errors.contains("password command") && !outcome.errors.contains("notes"))
    }

    @Test func aRedirectIsNotGivenThePassword() async throws {
        let root = phone.web
        let front = try LoopbackServer { .redirect(to: root + $0.target, status: 307) }
        let outcome = try await machine.attempt(
            ["account", "add", "freshrss", front.root, "--user", "ann"], input: "secret\n")
        #expect(outcome.status == 1 && outcome.errors.contains("redirects to \(root)"))
        #expect(phone.server.loopback.requests.isEmpty)
    }

    @Test func plainHTTPToAnotherMachineGetsAWarning() async throws {
        let outcome = try await machine.attempt(
            ["account", "add", "miniflux", "http://rss.example", "--user", "a"], input: "b\n")
        #expect(outcome.errors.contains("anyone on the way to rss.example can read your password"))
        #expect(try await !machine.join().errors.contains("plain http"))
    }

    @Test(arguments: [
        (["add"], "kind of server"), (["add", "freshrss"], "Name the server"),
        (["add", "tt-rss", "a.example"], "--user"),
        (["add", "feedly", "a.example"], "freshrss"), (["remove", "--user", "a"], "only with account add"),
        (["add", "tt-rss", "https://a:b@a.example", "--user", "a"], "out of the address"),
        (["add", "tt-rss", "a.example", "--user", "a", "--password-command", "pass | head"], "No shell"),
        (["add", "tt-rss", "a.example", "--user", "a"], "standard input"),
    ])
    func aMistakeIsNamed(arguments: [String], words: String) async throws {
        let outcome = try await machine.attempt(["account"] + arguments)
        #expect(outcome.status == 2 && outcome.errors.contains(words))
    }

    @Test func thereIsOneAccount() async throws {
        try await machine.join()
        let outcome = try await machine.attempt(["account", "add", "tt-rss", "a.example", "--user", "bo"])
        #expect(outcome.status == 1 && outcome.errors.contains("syncs with FreshRSS as ann already"))
        #expect(try await machine.join().status == 0)
    }

    @Test func underCronASyncIsSilentAndManyRemovalsWait() async throws {
        try await machine.join()
        #expect(try await machine.run("refresh") == machine.attempt(["mark", "read", "--query", "nothing"]))
        phone.unsubscribe(from: "quay")
        #expect(try await machine.run("refresh").errors.contains("newsreel account confirm"))
        #expect(try await machine.look().feeds.count == 1)

        let terminal = try PseudoTerminal(["refresh"], machine.environment, columns: 200, home: machine.home)
        try await terminal.wait(for: "Type remove, keep or later")
        terminal.send("remove\n")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try await machine.look().feeds == [])
    }

    @Test func aKilledSyncLeavesNoLockAndTakesUpAgain() async throws {
        let contentCalls = Atomic(0)
        let server = try ReaderServer { request in
            let hangs = request.target.contains("contents") && contentCalls.add(1, ordering: .relaxed).newValue == 2
            return hangs ? LoopbackReply(steps: [.hang]) : nil
        }
        let machine = try Machine(sharing: StandInPhone(server: server))
        try await machine.phone.publish(250, in: "quay")
        try await machine.phone.subscribe(to: "quay", folder: "Local")
        let terminal = try PseudoTerminal(["account", "add"] + machine.phone.account, home: machine.home)
        try await terminal.wait(for: "API password:")
        terminal.send(phone.password + "\n")
        try await terminal.wait(for: "Syncing 0/150")
        #expect(try await eventually { contentCalls.load(ordering: .relaxed) == 2 })
        terminal.signal(SIGKILL)
        _ = try await terminal.waitForExit()

        try await machine.run("refresh")
        #expect(try await machine.look() == machine.phone.look() && server.withAPI { $0.bodiesServed } == 250)
    }
}
