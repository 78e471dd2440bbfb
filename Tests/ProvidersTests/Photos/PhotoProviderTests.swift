import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Providers

@MainActor
struct PhotoProviderTests {
    private static let unsplashRow: String = """
        {"id": "a1", "width": 300, "height": 200, "description": null, "alt_description": "a red\\nboat",
         "urls": {"small": "https://img.example/s", "regular": "https://img.example/r", "full": "https://img.example/f"},
         "links": {"html": "https://unsplash.com/photos/a1", "download_location": "https://api.unsplash.com/photos/a1/download?ixid=7"},
         "user": {"name": "Ada Lens", "username": "ada"}}
        """
    private static let pixabayPage: String = """
        {"totalHits": 500, "hits": [{"id": 7, "tags": "pier, sea, pier", "user": "bo",
         "webformatURL": "https://pixabay.com/get/a_640.jpg", "largeImageURL": "https://pixabay.com/get/b_1280.jpg"}]}
        """

    private func first(_ provider: some PhotoProvider, _ query: PhotoQuery = .featured) throws -> Photo {
        try #require(provider.photos(query, page: 1, freshness: .recent).outcome.values.first?.value.rows.first)
    }

    /// Saved photos are kept for ever in this form.
    @Test func theStoredFormIsPinned() throws {
        let stored = """
            {"file":"https://img.example/f","height":200,"licence":"CC0",\
            "link":"https://unsplash.com/photos/a1?utm_source=newsreel&utm_medium=referral","photographer":"Ada Lens",\
            "photographerPage":"https://unsplash.com/@ada?utm_source=newsreel&utm_medium=referral",\
            "picture":"https://img.example/r","provider":"unsplash","reference":"a1","thumbnail":"https://img.example/s",\
            "title":"A red boat","useReport":"https://api.unsplash.com/photos/a1/download?ixid=7","width":300}
            """
        let bench = try ServiceBench(.response("[\(Self.unsplashRow), {\"id\": 3}]"))
        var photo = try first(Unsplash(key: "k", client: bench.client))
        photo.licence = "CC0"
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        #expect(String(decoding: try encoder.encode(photo), as: UTF8.self) == stored)
        #expect(try JSONDecoder().decode(Photo.self, from: Data(stored.utf8)) == photo)
        #expect(photo.id == "unsplash-a1")
        #expect(Photo.Provider.allCases.map(\.rawValue) == ["unsplash", "pixabay", "picsum", "commons"])
    }

    @Test func aUseIsReportedToUnsplashAndNoOneElse() throws {
        let bench = try ServiceBench(.response("[\(Self.unsplashRow)]"))
        let unsplash = Unsplash(key: "k", client: bench.client)
        var photo = try first(unsplash)
        _ = unsplash.reportUse(of: photo).outcome
        photo.useReport = try web("https://elsewhere.example/download")
        _ = unsplash.reportUse(of: photo).outcome
        let usual = "https://api.unsplash.com/photos/a1/download"
        #expect(bench.addresses.suffix(2) == [usual + "?ixid=7", usual])
        #expect(bench.transport.requests.last?.headers == ["Authorization": "Client-ID k", "Accept-Version": "v1"])
    }

    @Test func errorsAreReadInEachServicesOwnForm() throws {
        let now = TestScheduler().date
        let cases: [(Photo.Provider, Int, String, ServiceError.Kind, String)] = [
            (.unsplash, 403, "Rate Limit Exceeded", .rateLimited(until: now + 3600), "Rate Limit Exceeded"),
            (.unsplash, 429, "Slow down", .rateLimited(until: now + 3600), "Slow down"),
            (.unsplash, 401, #"{"errors": ["Bad token"]}"#, .refusedKey, "Bad token"),
            (.unsplash, 403, "<html>No</html>", .refusedRequest, "The server answered with status 403."),
            (.pixabay, 400, "[ERROR 400] Wrong API key secret1", .refusedKey, "[ERROR 400] Wrong API key [key]"),
            (.pixabay, 400, "[ERROR 400] Bad page", .refusedRequest, "[ERROR 400] Bad page"),
            (.pixabay, 429, "Too many", .rateLimited(until: now + 60), "Too many"),
            (.picsum, 500, "Out of order", .serverFault, "Out of order"),
            (.commons, 200, #"{"error": {"code": "badvalue", "info": "No."}}"#, .refusedRequest, "No."),
        ]
        for (name, status, body, kind, message) in cases {
            let bench = try ServiceBench(.response(body, status: status))
            let provider: any PhotoProvider =
                switch name {
                case .unsplash: Unsplash(key: "secret1", client: bench.client)
                case .pixabay: Pixabay(key: "secret1", client: bench.client)
                case .picsum: Picsum(client: bench.client)
                case .commons: WikimediaCommons(client: bench.client)
                }
            let answers = provider.photos(name == .picsum ? .featured : .search("sea"), page: 1, freshness: .recent)
            #expect(answers.outcome.failure == ServiceError(kind, service: name.service, message: message))
        }
    }

    @Test func pixabayIsAskedOnceADayAndWithinItsLimits() throws {
        let bench = try ServiceBench(.response(Self.pixabayPage))
        let pixabay = Pixabay(key: "secret1", client: bench.client)
        #expect(try first(pixabay).title == "Pier, sea")
        bench.scheduler.advance(by: .seconds(86_399))
        _ = pixabay.photos(.featured, page: 1, freshness: .latest).outcome
        _ = pixabay.photos(.featured, page: 11, freshness: .latest).outcome
        let long = pixabay.photos(.search(String(repeating: "a", count: 101)), page: 1, freshness: .recent).outcome
        #expect(long.failure?.kind == .refusedRequest && bench.addresses.count == 1)

        let more = [9, 10].map {
            pixabay.photos(.featured, page: $0, freshness: .recent).outcome.values[0].value.hasMore
        }
        #expect(more == [true, false])
    }

    @Test func picsumIsAskedForPicturesInTheirOwnShape() throws {
        let bench = try ServiceBench(.response(#"[{"id": "9", "author": "Cy", "width": 6000, "height": 4000}]"#))
        let page = Picsum(client: bench.client).photos(.featured, page: 1, freshness: .recent).outcome.values[0].value
        let paths = page.rows.flatMap { [$0.thumbnail.path, $0.picture.path, $0.file.path] }
        #expect(paths == ["/id/9/480/320.jpg", "/id/9/1280/853.jpg", "/id/9/5000/3333.jpg"])
        #expect(!page.hasMore)
    }

    @Test func commonsIsRankedCreditedAndContinued() throws {
        let body = """
            {"continue": {"gsroffset": 40, "continue": "gsroffset||"}, "query": {"pages": {
             "1": {"pageid": 1, "index": 2, "title": "File:St. Ives.JPG", "imageinfo": [{"url": "https://up.example/1"}]},
             "2": {"pageid": 2, "index": 3, "title": "File:Gone.jpg"},
             "3": {"pageid": 3, "index": 1, "title": "File:Pier.png", "imageinfo": [{"url": "https://up.example/3",
               "thumburl": "https://up.example/960px-3", "extmetadata": {"Artist": {"value": "<a href='x'>Di &amp; Ed</a>"},
               "Version": {"value": 1.2}, "LicenseShortName": {"value": "CC BY 4.0"}}}]}}}}
            """
        let bench = try ServiceBench(.response(body))
        let commons = WikimediaCommons(client: bench.client)
        let query = PhotoQuery.search("pier \"incategory:x")
        let rows = commons.photos(query, page: 1, freshness: .recent).outcome.values[0].value.rows
        #expect(rows.map(\.title) == ["Pier", "St. Ives"])
        #expect([rows[0].photographer, rows[0].licence, rows[0].picture.path] == ["Di & Ed", "CC BY 4.0", "/960px-3"])

        bench.reply(.response(#"{"batchcomplete": ""}"#))
        #expect(commons.photos(query, page: 2, freshness: .recent).outcome.values.map(\.value) == [Page(rows: [])])
        let sent = bench.transport.requests[1].address.query
        #expect(sent["gsrsearch"] == "pier \"incategory:x\" filetype:bitmap")
        #expect([sent["gsroffset"], sent["continue"]] == ["40", "gsroffset||"])
    }
}
