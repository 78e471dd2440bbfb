import Feeds
import Foundation
import Providers
import TestSupport
import Testing

struct DiskCacheTests {
    private let folder: TemporaryFolder
    private let entry: DiskCache.Entry = DiskCache.Entry(data: Data(repeating: 10, count: 1000), date: Date())

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test func aDamagedEntryIsAMiss() throws {
        let cache = DiskCache(folder: folder.url, sizeLimit: 10_000)
        cache.store(entry, for: "a")
        #expect(cache.entry(for: "a") == entry)

        let file = try #require(folder.files.first)
        let whole = try Data(contentsOf: file)
        let cut = whole.prefix(whole.count - 1)
        let damages: [Data] = [Data(), cut, cut + Data([0]), Data("9".utf8) + whole, Data("nan x\n".utf8)]
        for damaged in damages {
            try damaged.write(to: file)
            #expect(cache.entry(for: "a") == nil)
        }
        cache.store(entry, for: "a")
        #expect(cache.entry(for: "a") == entry)
    }

    @Test(arguments: [true, false])
    func theOldestEntriesMakeRoom(restarts: Bool) throws {
        var cache = DiskCache(folder: folder.url, sizeLimit: 10_000)
        for number in 1...40 {
            if restarts { cache = DiskCache(folder: folder.url, sizeLimit: 10_000) }
            let before = folder.files
            cache.store(entry, for: "\(number)")
            // Files written in one tick of the clock would be of one age.
            let file = try #require(folder.files.first { !before.contains($0) })
            let written = Date(timeIntervalSince1970: TimeInterval(number))
            try FileManager.default.setAttributes([.modificationDate: written], ofItemAtPath: file.path)
            #expect(try folder.files.map { try Data(contentsOf: $0).count }.reduce(0, +) <= 10_000)
        }
        let kept = (1...40).filter { cache.entry(for: "\($0)") != nil }
        #expect(kept.count >= 6 && kept == Array((1...40).suffix(kept.count)))
    }

    @Test func whatCannotBeStoredIsAMiss() throws {
        let file = folder.url.appending(path: "file")
        try Data().write(to: file)
        for cache in [DiskCache(folder: file, sizeLimit: 10_000), DiskCache(folder: folder.url, sizeLimit: 999)] {
            cache.store(entry, for: "a")
            #expect(cache.entry(for: "a") == nil)
        }
    }
}
