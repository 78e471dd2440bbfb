extension SampleMovie {
    static let inCinemas: [SampleMovie] = [
        SampleMovie(
            id: 990_000_001, title: "The Cartographer’s Apology",
            daysSinceRelease: 2, popularity: 91, rating: 8.4, votes: 2_871,
            genres: [.drama, .history], runtimeMinutes: 128, director: "Ilse Varnhagen",
            tagline: "Every map leaves someone out.",
            synopsis: """
                Forty years after she left an island off the national chart to win an argument, a retired surveyor \
                rows out to tell its people why the ferry never came.
                """,
            cast: [
                Role(actor: "Maud Ellingboe", character: "Agnes Thorne"),
                Role(actor: "Kwabena Strand", character: "The Harbourmaster"),
                Role(actor: "Pilar Okonedo-Finch", character: "Young Agnes"),
                Role(actor: "Osric Lindahl", character: "Mr Veitch"),
            ],
            offers: [.rent: [.tornStub, .cornerVideo], .buy: [.tornStub]]),
        SampleMovie(
            id: 990_000_002, title: "The Slowest Heist",
            daysSinceRelease: 3, popularity: 98, rating: 7.6, votes: 1_944,
            genres: [.comedy, .crime], runtimeMinutes: 109, director: "Dario Quennell",
            tagline: "Eleven years. Four inches a week.",
            synopsis: """
                Five residents of a retirement home are tunnelling towards the bank next door when it announces \
                that the branch will close on Friday.
                """,
            cast: [
                Role(actor: "Winifred Adeyemi-Ross", character: "Dot"),
                Role(actor: "Casimir Holloway", character: "The Major"),
                Role(actor: "Bruna Tessaly", character: "Mrs Okafor"),
                Role(actor: "Teodor Quill", character: "Nurse Alan"),
            ],
            offers: [.stream: [.mothAndLamp, .setteePlus], .rent: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_003, title: "Low Orbit Laundry",
            daysSinceRelease: 16, popularity: 87, rating: 7.3, votes: 1_210,
            genres: [.scienceFiction, .comedy], runtimeMinutes: 101, director: "Mei-Lin Haverkamp",
            tagline: "In space, no one can find your other sock.",
            synopsis: """
                The night attendant of a space station’s launderette keeps washing the uniform of a crew member \
                who is not on the roster.
                """,
            cast: [
                Role(actor: "Juno Abernathy-Sato", character: "Pax"),
                Role(actor: "Teodor Quill", character: "Commander Rusk"),
                Role(actor: "Anouk Delacorte", character: "Voice of Dryer Six"),
            ],
            offers: [.rent: [.tornStub, .cornerVideo], .buy: [.tornStub]]),
        SampleMovie(
            id: 990_000_004, title: "Salt and Static",
            daysSinceRelease: 6, popularity: 80, rating: 7.9, votes: 1_532,
            genres: [.mystery, .thriller], runtimeMinutes: 117, director: "Ruaridh Mbatha",
            tagline: "The forecast is for you.",
            synopsis: """
                A coastguard on the night watch notices that the shipping forecast has gained a sea area, and that \
                boats have begun to report from it.
                """,
            cast: [
                Role(actor: "Pilar Okonedo-Finch", character: "Nessa Crake"),
                Role(actor: "Osric Lindahl", character: "The Announcer"),
                Role(actor: "Idris Vantongeren", character: "Skipper Bell"),
            ],
            offers: [.stream: [.setteePlus], .rent: [.tornStub, .cornerVideo], .buy: [.tornStub]]),
        SampleMovie(
            id: 990_000_005, title: "Goose of War",
            daysSinceRelease: 23, popularity: 94, rating: 7.1, votes: 866,
            genres: [.animation, .family, .adventure], runtimeMinutes: 88, director: "Pim Oyelowo-Hart",
            tagline: "Peace was never in her nature.",
            synopsis: """
                When a motorway threatens the village pond, the animals reluctantly turn to the one resident whom \
                everybody fears.
                """,
            cast: [
                Role(actor: "Winifred Adeyemi-Ross", character: "Brunhilde (voice)"),
                Role(actor: "Felix Amankwah-Roy", character: "Newt (voice)"),
                Role(actor: "Anouk Delacorte", character: "The Minister (voice)"),
            ],
            offers: [.stream: [.mothAndLamp, .setteePlus], .rent: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_006, title: "Café at Closing Time",
            daysSinceRelease: 30, popularity: 62, rating: 7.7, votes: 703,
            genres: [.romance, .drama], runtimeMinutes: 96, director: "Élodie Marchetti-Kane",
            tagline: "They have ten minutes. Every day.",
            synopsis: """
                She locks up at six and he starts cleaning at ten to. A love story told in a year of handovers and \
                notes left under the sugar.
                """,
            cast: [
                Role(actor: "Anouk Delacorte", character: "Mireille"),
                Role(actor: "Kwabena Strand", character: "Josef"),
                Role(actor: "Bruna Tessaly", character: "Madame Orly"),
            ],
            offers: [.rent: [.tornStub, .cornerVideo], .buy: [.tornStub]]),
        SampleMovie(
            id: 990_000_007, title: "Open Plan",
            daysSinceRelease: 13, popularity: 76, rating: 6.4, votes: 1_388,
            genres: [.horror, .comedy], runtimeMinutes: 93, director: "Greer Halloran-Diaz",
            tagline: "There is nowhere to hide. By design.",
            synopsis: """
                A temp realises that the meeting in the glass room has been going on since 1998, and that she has \
                just been sent an invitation.
                """,
            cast: [
                Role(actor: "Juno Abernathy-Sato", character: "Robin"),
                Role(actor: "Casimir Holloway", character: "The Facilitator"),
                Role(actor: "Felix Amankwah-Roy", character: "Gary from Accounts"),
            ]),
        SampleMovie(
            id: 990_000_008, title: "Rail Replacement 2: Diversion",
            daysSinceRelease: 20, popularity: 89, rating: 5.8, votes: 2_215,
            genres: [.action, .thriller], runtimeMinutes: 124, director: "Brock Santangelo-Wu",
            tagline: "This time it is calling at all stations.",
            synopsis: """
                A former commando who only wants to drive his bus must get forty passengers to the coast by a \
                route that the villains have also been told to follow.
                """,
            cast: [
                Role(actor: "Idris Vantongeren", character: "Jack Tarmac"),
                Role(actor: "Sunniva Achebe", character: "Inspector Vale"),
                Role(actor: "Osric Lindahl", character: "The Controller"),
            ]),
        SampleMovie(
            id: 990_000_009, title: "Nine Hives of Winter",
            daysSinceRelease: 27, popularity: 48, rating: 8.1, votes: 1_675,
            genres: [.documentary], runtimeMinutes: 84, director: "Halldóra Nkemelu",
            tagline: "Forty thousand workers. One cold year.",
            synopsis: """
                On the roof of a shuttered car plant, a former line foreman keeps bees, and cannot help comparing \
                the management.
                """,
            cast: [
                Role(actor: "Augustin Prewitt-Oyo", character: "Himself"),
                Role(actor: "Marguerite Prewitt-Oyo", character: "Herself"),
            ],
            offers: [.free: [.lendingReel], .buy: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_010, title: "The Understudy King",
            daysSinceRelease: 44, popularity: 71, rating: 7.5, votes: 5_240,
            genres: [.comedy, .history], runtimeMinutes: 114, director: "Dario Quennell",
            tagline: "Long live whoever this is.",
            synopsis: """
                An actor hired to wave from the royal coach for one afternoon is still there six years later, and \
                the country has never been better run.
                """,
            cast: [
                Role(actor: "Felix Amankwah-Roy", character: "Tom Pellow"),
                Role(actor: "Maud Ellingboe", character: "The Lord Chancellor"),
                Role(actor: "Sunniva Achebe", character: "Queen Isaude"),
            ],
            offers: [.stream: [.setteePlus], .rent: [.tornStub, .cornerVideo], .buy: [.tornStub]]),
        SampleMovie(
            id: 990_000_011, title: "Last Tram to Łódź",
            daysSinceRelease: 37, popularity: 58, rating: 8.2, votes: 6_893,
            genres: [.drama, .mystery], runtimeMinutes: 121, director: "Kazimiera Brandvold",
            tagline: "Seven passengers. Six tickets.",
            synopsis: """
                Snow halts a tram between two towns, and by morning its passengers have worked out that they all \
                attended the same wedding and remember different brides.
                """,
            cast: [
                Role(actor: "Bruna Tessaly", character: "Halina"),
                Role(actor: "Casimir Holloway", character: "The Conductor"),
                Role(actor: "Pilar Okonedo-Finch", character: "Ewa"),
            ],
            offers: [.stream: [.mothAndLamp, .setteePlus], .rent: [.cornerVideo]]),
        SampleMovie(
            id: 990_000_012, title: "The Dragon’s Accountant",
            daysSinceRelease: 51, popularity: 83, rating: 7.8, votes: 9_412,
            genres: [.fantasy, .adventure, .comedy], runtimeMinutes: 119, director: "Pim Oyelowo-Hart",
            tagline: "Nothing is certain but death and axes.",
            synopsis: """
                Sent to value a hoard, a junior clerk finds that the dragon is four centuries behind with her \
                returns and that the kingdom owes her a refund.
                """,
            cast: [
                Role(actor: "Teodor Quill", character: "Edwin Tithe"),
                Role(actor: "Maud Ellingboe", character: "Vermithra (voice)"),
                Role(actor: "Sunniva Achebe", character: "Dame Corrigan"),
            ],
            offers: [.stream: [.mothAndLamp], .free: [.lendingReel], .buy: [.tornStub, .cornerVideo]]),
    ]
}
