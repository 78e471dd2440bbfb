/// The sample's photos as Unsplash would serve them.
struct SampleUnsplash: SampleService {
    static let host: String = "api.unsplash.com"

    func document(at path: String, query: [String: String]) -> Document? {
        let paging = Paging(page: query["page"], size: query["per_page"] ?? query["count"])
        let found = SamplePhoto.matching(query["query"])
        let rows = paging.rows(of: found).map(row)
        return switch path {
        case "/photos", "/photos/random": Document(encoding: rows)
        case "/search/photos": Document(json: ["total_pages": paging.pageCount(forRows: found.count), "results": rows])
        default: path.hasSuffix("/download") ? Document(json: JSONObject()) : nil
        }
    }

    private func row(for shot: SamplePhoto) -> JSONObject {
        let links: JSONObject = ["html": shot.page]
        return [
            "id": String(shot.number), "alt_description": shot.title, "links": links,
            "urls": ["regular": shot.picture] as JSONObject,
            "user": ["name": shot.photographer, "links": links] as JSONObject,
        ]
    }
}

/// More of the sample's scenery as Lorem Picsum would serve it. Every page is the same short one.
struct SamplePicsum: SampleService {
    static let host: String = "picsum.photos"
    static let listPath: String = "/v2/list"

    func document(at path: String, query: [String: String]) -> Document? {
        guard path == Self.listPath else { return nil }
        let rows = SamplePhoto.all.map { shot -> JSONObject in
            [
                "id": String(100 + shot.number), "author": shot.photographer, "width": 900, "height": 600,
                "url": shot.page,
            ]
        }
        return Document(encoding: rows)
    }
}

/// A search of the sample's photos as Wikimedia Commons would answer it.
struct SampleCommons: SampleService {
    static let host: String = "commons.wikimedia.org"

    func document(at path: String, query: [String: String]) -> Document? {
        let words = query["gsrsearch", default: ""].split(separator: " ").filter { !$0.hasPrefix("filetype:") }
        var pages = JSONObject()
        for shot in SamplePhoto.matching(words.joined(separator: " ")) {
            let facts = ["Artist": ["value": shot.photographer], "LicenseShortName": ["value": "CC0"]]
            let file: JSONObject = ["url": shot.picture, "descriptionurl": shot.page, "extmetadata": facts]
            pages[String(shot.number)] =
                ["pageid": shot.number, "title": "File:\(shot.title).jpg", "imageinfo": [file]] as JSONObject
        }
        return Document(json: ["query": ["pages": pages] as JSONObject])
    }
}
