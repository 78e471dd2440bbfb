extension SampleMovie {
    static let comingSoon: [SampleMovie] = [
        SampleMovie(
            id: 990_000_019, title: "Moon for Sale, One Owner",
            daysSinceRelease: -2, popularity: 57,
            genres: [.scienceFiction, .comedy], runtimeMinutes: 106, director: "Dario Quennell",
            tagline: "Quiet location. No atmosphere.",
            synopsis: """
                A novelty deed from a petrol station turns out to be the only valid one, and a dinner lady must \
                decide what to do about the tenants.
                """,
            cast: [
                Role(actor: "Bruna Tessaly", character: "Maureen"),
                Role(actor: "Felix Amankwah-Roy", character: "Counsel for Earth"),
                Role(actor: "Teodor Quill", character: "Flight Director Amis"),
            ]),
        SampleMovie(
            id: 990_000_020, title: "What the Ice Kept",
            daysSinceRelease: -26, popularity: 52,
            genres: [.thriller, .adventure], runtimeMinutes: 131, director: "Halldóra Nkemelu",
            tagline: "The thaw is ahead of schedule.",
            synopsis: """
                A glacier gives back a lost expedition’s camp, item by item, and the last survivor starts buying \
                up everything that comes out.
                """,
            cast: [
                Role(actor: "Sunniva Achebe", character: "Runa Falk"),
                Role(actor: "Osric Lindahl", character: "Sir Aldous Wray"),
                Role(actor: "Juno Abernathy-Sato", character: "Petra"),
            ]),
        SampleMovie(
            id: 990_000_021, title: "Plus One, Minus One",
            daysSinceRelease: -40, popularity: 44,
            genres: [.romance, .comedy], runtimeMinutes: 99, director: "Élodie Marchetti-Kane",
            tagline: "Table nineteen has had enough.",
            synopsis: """
                Two strangers seated together at seven weddings in one summer set out to discover who keeps doing \
                the seating plans.
                """,
            cast: [
                Role(actor: "Pilar Okonedo-Finch", character: "Cleo"),
                Role(actor: "Idris Vantongeren", character: "Marcus"),
                Role(actor: "Winifred Adeyemi-Ross", character: "Aunt Vi"),
            ]),
        SampleMovie(
            id: 990_000_022, title: "The Thirteenth Stair",
            daysSinceRelease: -61, popularity: 41,
            genres: [.horror, .mystery], runtimeMinutes: 102, director: "Greer Halloran-Diaz",
            tagline: "There were twelve going up.",
            synopsis: """
                A building inspector who has never let a discrepancy go moves into a house that will not give the \
                same measurement twice.
                """,
            cast: [
                Role(actor: "Kwabena Strand", character: "Leonard Pike"),
                Role(actor: "Anouk Delacorte", character: "The Vendor"),
                Role(actor: "Maud Ellingboe", character: "Mrs Underhill"),
            ]),
        SampleMovie(
            id: 990_000_023, title: "The Snail Who Ran Away",
            daysSinceRelease: -89, popularity: 38,
            genres: [.animation, .family, .adventure], runtimeMinutes: 82, director: "Koharu Minazuki-Bell",
            tagline: "An epic journey. Nine metres.",
            synopsis: """
                Tired of being told that he will never leave home, a young snail sets out for the far end of the \
                garden, with his parents in close pursuit.
                """,
            cast: [
                Role(actor: "Felix Amankwah-Roy", character: "Dash (voice)"),
                Role(actor: "Hana Tsukishiro", character: "Mum (voice)"),
                Role(actor: "Casimir Holloway", character: "The Thrush (voice)"),
            ]),
        SampleMovie(
            id: 990_000_024, title: "Second Violin",
            daysSinceRelease: -124, popularity: 35,
            genres: [.music, .drama], runtimeMinutes: 126, director: "Kazimiera Brandvold",
            tagline: "Someone has to hold it together.",
            synopsis: """
                After thirty years of playing the harmony in a famous quartet, a woman changes one note, and waits \
                to see who has been listening.
                """,
            cast: [
                Role(actor: "Maud Ellingboe", character: "Ruth Adler-Voss"),
                Role(actor: "Ren Akatsuka-Moore", character: "Anton"),
                Role(actor: "Bruna Tessaly", character: "Celia"),
            ]),
        SampleMovie(
            id: 990_000_025, title: "Lost Property",
            daysSinceRelease: -19, popularity: 46,
            genres: [.mystery, .comedy], runtimeMinutes: 97, director: "Ruaridh Mbatha",
            tagline: "Somebody must be missing this.",
            synopsis: """
                A railway clerk who has returned every umbrella for thirty years is handed a suitcase containing \
                his own diary, for next year.
                """,
            cast: [
                Role(actor: "Casimir Holloway", character: "Mr Ibbotson"),
                Role(actor: "Juno Abernathy-Sato", character: "Fen"),
            ]),
        SampleMovie(
            id: 990_000_026, title: "The Long Way to Tromsø",
            daysSinceRelease: -33, popularity: 33,
            genres: [.adventure, .drama], runtimeMinutes: 118, director: "Halldóra Nkemelu",
            tagline: "Two sisters. One piano. No van.",
            synopsis: """
                Their mother’s will leaves the house to whichever daughter delivers her piano, and neither will \
                let go of her end.
                """,
            cast: [
                Role(actor: "Sunniva Achebe", character: "Liv"),
                Role(actor: "Pilar Okonedo-Finch", character: "Marit"),
            ]),
        SampleMovie(
            id: 990_000_027, title: "Rail Replacement 3: Not in Service",
            daysSinceRelease: -52, popularity: 64,
            genres: [.action, .thriller], runtimeMinutes: 129, director: "Brock Santangelo-Wu",
            tagline: "You wait years for a sequel.",
            synopsis: "Jack Tarmac has hung up his ticket machine for good. Then three buses are stolen at once.",
            cast: [
                Role(actor: "Idris Vantongeren", character: "Jack Tarmac"),
                Role(actor: "Sunniva Achebe", character: "Inspector Vale"),
            ]),
        SampleMovie(
            id: 990_000_028, title: "Minutes of the Last Meeting",
            daysSinceRelease: -75, popularity: 27,
            genres: [.scienceFiction, .comedy], runtimeMinutes: 90, director: "Mei-Lin Haverkamp",
            tagline: "Any other business?",
            synopsis: "With the comet six hours away, a parish council is determined to get through the agenda.",
            cast: [
                Role(actor: "Winifred Adeyemi-Ross", character: "The Chair"),
                Role(actor: "Teodor Quill", character: "The Clerk"),
            ]),
        SampleMovie(
            id: 990_000_029, title: "A Field, Mostly",
            daysSinceRelease: -103, popularity: 22,
            genres: [.documentary], runtimeMinutes: 79, director: "Pim Oyelowo-Hart",
            tagline: "Wait for it.",
            synopsis: """
                One camera watches one acre for one year, and records two wars, a great migration and a man \
                looking for his keys.
                """,
            cast: [
                Role(actor: "Maud Ellingboe", character: "Narrator"),
                Role(actor: "Augustin Prewitt-Oyo", character: "Himself"),
            ]),
        SampleMovie(
            id: 990_000_030, title: "The Witch of Sallow Junction",
            daysSinceRelease: -150, popularity: 40,
            genres: [.fantasy, .romance], runtimeMinutes: 113, director: "Ilse Varnhagen",
            tagline: "We apologise for the enchantment.",
            synopsis: """
                A station announcer finds that whatever reason she gives for a delay comes true, and begins to \
                take requests.
                """,
            cast: [
                Role(actor: "Anouk Delacorte", character: "Morwenna"),
                Role(actor: "Kwabena Strand", character: "The 8.14 Man"),
            ]),
    ]
}
