extension SampleArticle {
    static let entertainment: [SampleArticle] = [
        SampleArticle(
            title: "‘The Cartographer’s Apology’ sweeps the Golden Heron awards",
            source: .thirdRow, author: "Delphine Marchbanks", minutesAgo: 41, slug: "golden-herons",
            summary: """
                The quiet drama about a misplaced island took six prizes. Its director got lost on the way to the \
                stage.
                """,
            body: """
                <p>Ilse Varnhagen’s film won for picture, direction, script, actress, sound and, to general surprise,
                visual effects: the fog was not real.</p>
                <p>Her speech ran to nine words, of which four were “sorry”.</p>
                """),
        SampleArticle(
            title: "Understudy goes on at last after 2,140 performances",
            source: .thirdRow, author: "Lucan Abernethy-Cole", minutesAgo: 150, slug: "understudy",
            summary: "He knew every line, including everyone else’s, and was asked to stop mouthing them.",
            body: """
                <p>Wilfred Ashgrove-Nair has waited in the wings of <em>The Inspector Regrets</em> for five years, in
                costume, with a crossword.</p>
                <p>The star was held up by a swan on the line. Mr Ashgrove-Nair took four curtain calls and has sent
                the swan flowers.</p>
                """),
        SampleArticle(
            title: "Orchestra answers a ringing phone with eleven minutes of variations",
            source: .thirdRow, author: "Delphine Marchbanks", minutesAgo: 330, slug: "ringtone-variations",
            summary: "The oboe started it. By the fugue, the owner had stopped trying to leave.",
            body: """
                <p>The phone went off in the slow movement, in what the conductor called “a very workable key”.</p>
                <p>A recording is out on Friday. The caller, a dentist’s receptionist, is credited as co-writer.</p>
                """),
        SampleArticle(
            title: "Final volume of fantasy trilogy will be published in four parts",
            source: .thirdRow, author: "Lucan Abernethy-Cole", minutesAgo: 690, slug: "trilogy",
            summary: "The author promises that the travellers will leave the inn.",
            body: """
                <p>Readers of <em>The Ninefold Road</em> have waited twelve years for the company to finish
                breakfast.</p>
                <p>The publisher says that the manuscript is complete, in the sense that it has a title.</p>
                """),
        SampleArticle(
            title: "Lost silent comedy turns up in a tin marked ‘Do Not Bother’",
            source: .thirdRow, author: "Noor Castellane", minutesAgo: 1500, slug: "lost-comedy",
            summary: "Archivists had respected the label since 1931.",
            body: """
                <p>All five reels of <em>Mr Pym Buys a Ladder</em> survive, including the revolving-door scene that
                was long thought to be a rumour.</p>
                <p>The handwriting on the tin has been identified as that of the star’s former partner.</p>
                """),
    ]
}
