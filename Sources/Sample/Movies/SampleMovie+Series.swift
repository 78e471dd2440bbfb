extension SampleMovie {
    /// The episodes of an invented series. Its seasons begin a year apart, and their episodes come weekly.
    struct Run: Sendable {
        /// The title and the synopsis of each episode of each season.
        let seasons: [KeyValuePairs<String, String>]
        var hasEnded: Bool = false
    }

    /// TMDb numbers series apart from movies, so these have numbers that movies have too.
    static let series: [SampleMovie] = [
        SampleMovie(
            id: 990_000_001, title: "The Night Ferry",
            daysSinceRelease: 380, popularity: 91, rating: 8.4, votes: 3_208,
            genres: [.mystery, .drama], runtimeMinutes: 52, director: "Ruaridh Mbatha",
            tagline: "Forty get on. Forty-one get off.",
            synopsis: """
                The purser of an overnight crossing counts her passengers twice, and every night there is one \
                more in the morning.
                """,
            cast: [
                Role(actor: "Anouk Delacorte", character: "Purser Maren Holt"),
                Role(actor: "Kwabena Strand", character: "Captain Oduya"),
            ],
            offers: [.stream: [.setteePlus]],
            run: Run(seasons: [
                [
                    "Headcount": "Maren blames the clicker, and buys a new one.",
                    "Cabin 12": "A bed is slept in, in a cabin that has been locked since spring.",
                    "Fog": "The crossing takes an hour less than it can.",
                ],
                [
                    "Dry Dock": "With the ferry out of the water, the extra passenger takes the bus.",
                    "Return Half": "A ticket turns up that was sold next August.",
                    "The Pilot": "The harbour sends a man who already knows everybody's name.",
                    "Slack Water": "Maren decides not to count.",
                    "Forty": "For the first time the numbers agree, and nobody is relieved.",
                ],
            ])),
        SampleMovie(
            id: 990_000_002, title: "Any Other Business",
            daysSinceRelease: 1_460, popularity: 64, rating: 7.9, votes: 1_877,
            genres: [.comedy], runtimeMinutes: 24, director: "Dario Quennell",
            tagline: "The motion is carried away.",
            synopsis: "A parish council spends two years on one bench, and is finally outlived by it.",
            cast: [
                Role(actor: "Winifred Adeyemi-Ross", character: "The Chair"),
                Role(actor: "Osric Lindahl", character: "The Clerk"),
            ],
            offers: [.stream: [.mothAndLamp], .free: [.lendingReel]],
            run: Run(
                seasons: [
                    [
                        "Apologies": "Everybody sends theirs, and comes anyway.",
                        "Matters Arising": "The bench is found to face the wrong way.",
                    ],
                    [
                        "Quorum": "A dog is co-opted.",
                        "Date of Next Meeting": "Nobody can make it.",
                    ],
                ], hasEnded: true)),
        SampleMovie(
            id: 990_000_003, title: "Allotment",
            daysSinceRelease: 10, popularity: 48, rating: 7.2, votes: 214,
            genres: [.documentary, .family], runtimeMinutes: 41, director: "Halldóra Nkemelu",
            tagline: "Twelve plots. One tap.",
            synopsis: "A year on a strip of railway land, filmed from the height of a cabbage.",
            cast: [Role(actor: "Sunniva Achebe", character: "Narrator")],
            offers: [.free: [.lendingReel]],
            run: Run(seasons: [
                [
                    "Frost": "The waiting list moves by one.",
                    "Slugs": "Plot 7 tries diplomacy.",
                    "Glut": "Courgettes are left on doorsteps by night.",
                ]
            ])),
    ]
}
