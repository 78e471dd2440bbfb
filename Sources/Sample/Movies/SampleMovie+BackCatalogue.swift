extension SampleMovie {
    static let backCatalogue: [SampleMovie] = [
        SampleMovie(
            id: 990_000_013, title: "Yesterday’s Weather",
            daysSinceRelease: 1_544, popularity: 66, rating: 8.5, votes: 14_306,
            genres: [.scienceFiction, .drama], runtimeMinutes: 137, director: "Mei-Lin Haverkamp",
            tagline: "Some days deserve a second forecast.",
            synopsis: """
                A meteorologist can send one sentence a day to the day before. She has saved eleven thousand \
                strangers and is still drafting the one to her brother.
                """,
            cast: [
                Role(actor: "Sunniva Achebe", character: "Dr Imre Sol"),
                Role(actor: "Kwabena Strand", character: "Daniel"),
                Role(actor: "Juno Abernathy-Sato", character: "Kit"),
            ],
            offers: [.stream: [.setteePlus], .rent: [.tornStub, .cornerVideo], .buy: [.tornStub]]),
        SampleMovie(
            id: 990_000_014, title: "The Quiet Carriage",
            daysSinceRelease: 2_646, popularity: 53, rating: 8.0, votes: 11_027,
            genres: [.thriller, .crime], runtimeMinutes: 98, director: "Ruaridh Mbatha",
            tagline: "Not a word.",
            synopsis: """
                Two spies, one briefcase and a four-hour journey in a coach where the other passengers will not \
                tolerate so much as a whisper.
                """,
            cast: [
                Role(actor: "Osric Lindahl", character: "Seat 41"),
                Role(actor: "Anouk Delacorte", character: "Seat 42"),
                Role(actor: "Winifred Adeyemi-Ross", character: "The Woman Who Tuts"),
            ],
            offers: [.stream: [.mothAndLamp, .setteePlus], .rent: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_015, title: "The Paper Lantern Post",
            daysSinceRelease: 4_478, popularity: 60, rating: 8.7, votes: 18_554,
            genres: [.animation, .fantasy, .family], runtimeMinutes: 104, director: "Koharu Minazuki-Bell",
            tagline: "No address is too far.",
            synopsis: """
                A girl takes a summer job at the post office that delivers to the dead, and finds a sack of \
                replies that nobody has dared to take round.
                """,
            cast: [
                Role(actor: "Hana Tsukishiro", character: "Suzu (voice)"),
                Role(actor: "Ren Akatsuka-Moore", character: "The Postmaster (voice)"),
                Role(actor: "Maud Ellingboe", character: "Grandmother (voice)"),
            ],
            offers: [.stream: [.mothAndLamp], .free: [.lendingReel], .buy: [.tornStub, .cornerVideo]]),
        SampleMovie(
            id: 990_000_016, title: "Brass at Low Tide",
            daysSinceRelease: 8_500, popularity: 34, rating: 8.3, votes: 7_718,
            genres: [.music, .drama, .comedy], runtimeMinutes: 111, director: "Ilse Varnhagen",
            tagline: "The band played on. The sea came in.",
            synopsis: """
                A shipyard band has one chance to be heard by the owner: from a sandbank off his terrace, in the \
                fifty minutes that it exists.
                """,
            cast: [
                Role(actor: "Casimir Holloway", character: "Arthur Binns"),
                Role(actor: "Winifred Adeyemi-Ross", character: "Flugel Jean"),
                Role(actor: "Idris Vantongeren", character: "Young Colin"),
            ],
            offers: [.free: [.lendingReel], .buy: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_017, title: "No Water in Mercy",
            daysSinceRelease: 19_822, popularity: 29, rating: 8.6, votes: 9_930,
            genres: [.western, .drama], runtimeMinutes: 142, director: "Orson Delacroix-Pike",
            tagline: "The fastest plumber in the West.",
            synopsis: """
                A stranger rides into a dry town with a wrench, and both of the families who have been fighting \
                over the well have reason to fear that she will fix it.
                """,
            cast: [
                Role(actor: "Lavinia Stroud-Keane", character: "The Stranger"),
                Role(actor: "Emmett Valdosta", character: "Judge Harrow"),
                Role(actor: "Cornelius Ashby-Tull", character: "Old Pruitt"),
            ],
            offers: [.stream: [.mothAndLamp, .setteePlus], .rent: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_018, title: "A Murder of Librarians",
            daysSinceRelease: 26_034, popularity: 31, rating: 8.8, votes: 8_126,
            genres: [.mystery, .crime], runtimeMinutes: 95, director: "Hester Quillfeather",
            tagline: "He was long overdue.",
            synopsis: """
                A detective has one night to learn who killed the chairman of the library board, and six suspects \
                who keep correcting his research.
                """,
            cast: [
                Role(actor: "Cornelius Ashby-Tull", character: "Inspector Gault"),
                Role(actor: "Lavinia Stroud-Keane", character: "Miss Dewhurst"),
                Role(actor: "Emmett Valdosta", character: "The Night Porter"),
            ],
            offers: [.free: [.lendingReel], .buy: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_031, title: "The Lodger Pays in Teeth",
            daysSinceRelease: 11_600, popularity: 21, rating: 7.1, votes: 2_140,
            genres: [.horror, .mystery], runtimeMinutes: 89, director: "Greer Halloran-Diaz",
            tagline: "Always on time. Always exact.",
            synopsis: "A landlady who never asks questions finds that the answers are being left on the stairs.",
            cast: [
                Role(actor: "Winifred Adeyemi-Ross", character: "Mrs Pell"),
                Role(actor: "Osric Lindahl", character: "The Lodger"),
            ],
            offers: [.stream: [.setteePlus], .rent: [.cornerVideo]]),
    ]
}
