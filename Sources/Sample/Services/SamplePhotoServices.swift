/// The sample's photos as Unsplash would serve them.
struct SampleUnsplash: SampleService {
    static let host: String = "api.unsplash.com"

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        let paging = Paging(page: query["page"], size: query["per_page"] ?? query["count"])
        let found = SamplePhoto.matching(query["query"])
        let rows = paging.rows(of: found).map(row)
        return switch path {
        case "/photos", "/photos/random": SampleDocument(encoding: rows)
        case "/search/photos":
            SampleDocument(json: ["total_pages": paging.pageCount(forRows: found.count), "results": rows])
        default: path.hasSuffix("/download") ? SampleDocument(json: JSONObject()) : nil
        }
    }

    private func row(for photo: SamplePhoto) -> JSONObject {
        let links: JSONObject = ["html": photo.page]
        return [
            "id": String(photo.number), "alt_description": photo.title, "links": links,
            "urls": ["regular": photo.picture] as JSONObject,
            "user": ["name": photo.photographer, "links": links] as JSONObject,
        ]
    }
}

/// More of the sample's scenery as Lorem Picsum would serve it. Every page is the same short one.
struct SamplePicsum: SampleService {
    static let host: String = "picsum.photos"
    static let listPath: String = "/v2/list"

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        guard path == Self.listPath else { return nil }
        let rows = SamplePhoto.all.map { photo -> JSONObject in
            [
                "id": String(100 + photo.number), "author": photo.photographer, "width": 900, "height": 600,
                "url": photo.page,
            ]
        }
        return SampleDocument(encoding: rows)
    }
}

/// A search of the sample's photos as Wikimedia Commons would answer it.
struct SampleCommons: SampleService {
    static let host: String = "commons.wikimedia.org"

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        let words = query["gsrsearch", default: ""].split(separator: " ").filter { !$0.hasPrefix("filetype:") }
        var pages = JSONObject()
        for photo in SamplePhoto.matching(words.joined(separator: " ")) {
            let facts = ["Artist": ["value": photo.photographer], "LicenseShortName": ["value": "CC0"]]
            let file: JSONObject = ["url": photo.picture, "descriptionurl": photo.page, "extmetadata": facts]
            pages[String(photo.number)] =
                ["pageid": photo.number, "title": "File:\(photo.title).jpg", "imageinfo": [file]] as JSONObject
        }
        return SampleDocument(json: ["query": ["pages": pages] as JSONObject])
    }
}
