import Pictures

/// An invented photo.
struct SamplePhoto {
    static let all: [SamplePhoto] = titles.joined().enumerated().map { SamplePhoto(number: $0, title: $1) }

    /// Each row has one title for each of the scenery's subjects, in their order.
    private static let titles: [[String]] = [
        [
            "The harbour light", "Mountains above the pass", "City roofs", "Deep in the forest", "Dunes, going south",
            "Aurora at two in the morning", "The hills behind the house",
        ],
        [
            "Harbour before the ferry", "Cold mountain morning", "A city that stays up", "Forest edge",
            "Wind on the dunes", "Green curtain of aurora", "Hills in good weather",
        ],
        [
            "Slack water in the harbour", "Three days into the mountains", "City from the ninth floor",
            "The quiet forest", "Dunes without footprints", "Worth the wait: aurora", "Long way round the hills",
        ],
        [
            "Leaving harbour", "Mountain weather", "Windows of the city", "Forest, ridge after ridge",
            "The last of the dunes", "Aurora, far north", "Over the hills",
        ],
        [
            "Harbour from the sea wall", "A mountain with no name", "City skyline", "Lost in the forest",
            "Where the road meets the dunes", "One more aurora", "Home hills",
        ],
    ]
    private static let photographers: [String] = [
        "Ines Marlowe", "Tomas Verhey", "Aiko Brandt", "Noor Castellan", "Felix Oyelaran", "Maren Quill",
    ]

    let number: Int
    let title: String

    var photographer: String { Self.photographers[number % Self.photographers.count] }
    var page: String { "https://photos.example/\(number)" }

    var picture: String {
        let subjects = Scenery.Subject.allCases
        return SamplePicture.link(to: subjects[number % subjects.count], seed: UInt64(number))
    }

    static func matching(_ query: String?) -> [SamplePhoto] {
        guard let query else { return all }
        let search = SampleSearch(query)
        return all.filter { search.matches("\($0.title) \($0.photographer)") }
    }
}
