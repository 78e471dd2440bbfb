import Feeds
import Foundation
import TestSupport
import Testing

@testable import Library

/// Version 0.1.0 made `letter-entities.sqlite` from two such items. It indexed `&Ccaron;ech` as "ccaron" and "ech".
@MainActor
struct LetterEntityTests {
    private static let ferry: Item = Item(
        "Ferry to &Ccaron;esk&yacute; Brod", link: "https://news.example/ferry",
        body: "<p>The &Ccaron;ech line sails to &Lstrok;&oacute;d&zacute; and P&lstrok;ock.</p>")
    private static let concert: Item = Item(
        "Concert", link: "https://news.example/concert", body: "<p>They play Dvo&rcaron;&aacute;k.</p>")

    private let folder: TemporaryFolder
    private let file: URL
    private let rig: Rig

    init() throws {
        folder = try TemporaryFolder()
        file = folder.url.appending(path: "library.sqlite")
        let tests = URL(filePath: #filePath).deletingLastPathComponent()
        try FileManager.default.copyItem(at: tests.appending(path: "Libraries/letter-entities.sqlite"), to: file)
        rig = Rig(file: file)
    }

    @Test func lettersAreDecodedInTitlesAndTheIndex() throws {
        let rig = Rig()
        let late = Item.article("Late", body: "<p>" + String(repeating: "word ", count: 2_000) + "Plze&ncaron;</p>")
        try rig.publish([Self.ferry, late])
        #expect(try rig.titles(search: "cesky cech lodz plock") == ["Ferry to Český Brod"])
        #expect(try rig.titles(search: "plzen") == ["Late"])
        #expect(try rig.titles(search: "ncaron") == [])
        try rig.checkIndex()
    }

    @Test func anOlderArticleIsFoundByItsLetters() throws {
        #expect(try rig.titles(search: "dvorak") == ["Concert"])
        try expectSoundLibrary()
    }

    @Test func anOlderArticleIsReplacedCleanly() throws {
        try rig.markRead("Concert")
        try publish([Self.ferry, Self.concert])
        #expect(try rig.titles() == ["Ferry to Český Brod", "Concert"])
        #expect(try rig.readTitles() == ["Concert"])
        #expect(try rig.titles(search: "dvorak") == ["Concert"])
        #expect(try rig.titles(search: "ccaron") == [])
        try expectSoundLibrary()
    }

    @Test func anOlderArticleIsPrunedCleanly() throws {
        try publish([.article("New")])
        rig.wait(days: 1_000)
        try publish([.article("New")])
        #expect(try rig.titles() == ["New"])
        try expectSoundLibrary()
    }

    private func publish(_ items: [Item]) throws {
        let feed = ListedFeed(address: try address("http://127.0.0.1:8080/feed"), title: nil, site: nil, folders: [])
        rig.web.replies[feed.address.host] = .feed(items)
        #expect(try rig.refresher.refresh([feed], freshness: .latest).answer().libraryError == nil)
    }

    private func expectSoundLibrary() throws {
        try rig.checkIndex()
        #expect(try LibraryHealth.examine(file).get()?.followedFeeds == 1)
        #expect(!folder.files.contains { $0.lastPathComponent.contains("damaged") })
    }
}
