extension SampleArticle {
    static let sports: [SampleArticle] = [
        SampleArticle(
            title: "Goalkeeper scores from her own box, with help from the wind and a dog",
            source: .lateWhistle, author: "Rafferty Nakashima", minutesAgo: 22, slug: "keeper-scores",
            summary: """
                Ansel Rovers reach the fourth round for the first time. The referee ruled that the dog never \
                touched it.
                """,
            body: """
                <p>The clearance was caught by a gust in the 94th minute and bounced once, just as a terrier drew the
                other keeper’s attention.</p>
                <p>Rovers, whose ground holds 600, are at home to the champions next. The terrier has a season
                ticket.</p>
                """),
        SampleArticle(
            title: "Marathon leader takes a wrong turn and wins a different race",
            source: .lateWhistle, author: "Beatrix Oduya", minutesAgo: 112, slug: "wrong-turn",
            summary: "He joined a school fun run at mile 23 and has been asked to return the medal.",
            body: """
                <p>Emeric Tolliver was two minutes clear when he followed a marshal who was going for lunch.</p>
                <p>He said that he had thought the field looked young. The runner-up, aged nine, has lodged a
                protest.</p>
                """),
        SampleArticle(
            title: "Chess game begun by post in 1987 ends in a draw",
            source: .lateWhistle, author: "Beatrix Oduya", minutesAgo: 275, slug: "postal-chess",
            summary: "Both players blame the price of stamps. A rematch is under way.",
            body: """
                <p>The game lasted 71 moves and five changes of address. One bishop spent most of 2003 in a sorting
                office.</p>
                <p>The two have never met. “I would not know what to say,” said White. “I would need a few
                months.”</p>
                """),
        SampleArticle(
            title: "Last-placed cyclist gets the Tour’s loudest welcome",
            source: .lateWhistle, author: "Rafferty Nakashima", minutesAgo: 560, slug: "last-rider",
            summary: "She rode the final climb on a spectator’s shopping bicycle, and delivered the shopping.",
            body: """
                <p>Maëlle Quintrec broke her frame with six kilometres to go, and made the time limit by nine
                seconds.</p>
                <p>The bicycle’s owner lives at the summit. All twelve eggs arrived whole.</p>
                """),
        SampleArticle(
            title: "Rain stops play for a fifth day; both captains pleased with their form",
            source: .lateWhistle, author: "Idris Pellingham", minutesAgo: 1250, slug: "rain-stops-play",
            summary: "No ball was bowled. The groundsman was named player of the match.",
            body: """
                <p>The umpires inspected the pitch at eleven, at one and, by boat, at three.</p>
                <p>The series stays level, and both sides are expected to be unchanged, apart from their socks.</p>
                """),
    ]
}
