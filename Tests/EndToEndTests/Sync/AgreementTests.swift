import Foundation
import TestSupport
import Testing

@MainActor
struct AgreementTests {
    @Test(arguments: GoogleReaderAPI.Flavour.allCases)
    func twoMachinesAgreeThroughTheStandIn(flavour: GoogleReaderAPI.Flavour) async throws {
        let server = try ReaderServer(flavour)
        try await converge(with: StandInPhone(server: server))
        #expect(server.withAPI { $0.mistakes } == [])
    }

    @Test(.enabled(if: TinyTinyRSSPhone.site != nil, "make test-sync runs this"))
    func twoMachinesAgreeThroughTheRealTinyTinyRSS() async throws {
        try await converge(with: TinyTinyRSSPhone())
    }

    private func converge(with phone: some Phone) async throws {
        let (desk, laptop) = (try Machine(sharing: phone), try Machine(sharing: phone))
        func expectAgreement(unread: Int, saved: [String]) async throws {
            for machine in [desk, laptop, desk] { try await machine.run("refresh") }
            let truth = try await phone.look()
            #expect(truth.unread.count == unread && truth.saved == saved)
            for machine in [desk, laptop] { #expect(try await machine.look() == truth) }
        }

        for (name, count) in [("quay", 1_200), ("mill", 50), ("dock", 10), ("barn", 10), ("kiln", 10)] {
            try await phone.publish(count, in: name)
        }
        try await phone.subscribe(to: "quay", folder: "Local")
        try await phone.subscribe(to: "mill", folder: "Works")
        try await phone.setRead(true, ["mill 1"])
        try await phone.setStarred(true, ["mill 2"])
        for name in ["mill", "dock"] { try await desk.run("add", ServerContents.address(of: name)) }
        try await desk.mark("read", "mill 3", "dock 1")
        try await desk.mark("saved", "dock 2")
        #expect(
            try await desk.join().output.contains("Uploading 1 feed that the server lacks, with their marks: Dock."))
        #expect(try await laptop.join().status == 0)
        try await expectAgreement(unread: 1_257, saved: ["dock 2", "mill 2"])
        #expect(try await laptop.run("sources", "--following", "--json").output.contains(#""folders": ["Local"]"#))

        try await desk.run("--offline", "mark", "read", "--query", "source:mill")
        try await desk.mark("unsaved", "mill 2")
        try await desk.mark("unread", "dock 1")
        try await laptop.run("add", ServerContents.address(of: "barn"))
        try await laptop.mark("saved", "quay 1", "barn 1")
        try await phone.setRead(true, ["quay 2", "quay 1200"])
        try await phone.setStarred(false, ["dock 2"])
        try await phone.subscribe(to: "kiln", folder: "Crafts")
        try await phone.publish(5, in: "quay")
        try await expectAgreement(unread: 1_233, saved: ["barn 1", "quay 1"])

        // The application sends a save by itself, and its undo as it quits.
        let terminal = try desk.launch()
        try await terminal.wait(for: "quay 1205")
        terminal.send("s")
        try await terminal.wait(for: "Press z to undo")
        try await terminal.wait(until: "nothing waits", timeout: .seconds(60)) {
            $0.text.contains("Synced just now") && !$0.text.contains("to send")
        }
        #expect(try await phone.look().saved == ["barn 1", "quay 1", "quay 1205"])
        terminal.send("zq")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try await phone.look().saved == ["barn 1", "quay 1"])
        try await expectAgreement(unread: 1_233, saved: ["barn 1", "quay 1"])

        try await laptop.run("remove", ServerContents.address(of: "kiln"))
        try await phone.unsubscribe(from: "barn")
        for machine in [laptop, desk] { try await machine.run("refresh") }
        let (kept, feeds) = (try await desk.look(), try await phone.look().feeds)
        #expect(kept.feeds == feeds && feeds.count == 3 && kept.saved == ["barn 1", "quay 1"])

        try await desk.run("account", "remove")
        try await desk.run("refresh")
        #expect(try await desk.look() == kept)
    }
}
