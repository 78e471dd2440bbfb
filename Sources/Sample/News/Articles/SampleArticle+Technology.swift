extension SampleArticle {
    static let technology: [SampleArticle] = [
        SampleArticle(
            title: "One-character fix lets trams announce the last stop",
            source: .offByOne, author: "Wren Kowalczyk-Adair", minutesAgo: 15, slug: "last-stop-bug",
            summary: """
                For nine years the end of the line came as a surprise. The patch took a minute, and its review \
                took a month.
                """,
            body: """
                <p>Passengers had assumed that the silence was tact. The cause, found by an apprentice in her first
                week, was a range that stopped one short:</p>
                <pre><code>let last = stops.count - 1
                for index in 0..&lt;last {    // should be 0...last
                    announce(stops[index])
                }</code></pre>
                <p>She changed <code>..&lt;</code> to <code>...</code>, and then, after review, replaced the lot with
                <code>for stop in stops</code>.</p>
                <p>The depot, which has been serving tea to overcarried passengers since the fault began, says that it
                will miss the company.</p>
                """),
        SampleArticle(
            title: "Forgotten server found behind a wall, still doing the payroll",
            source: .fluxAndTweezers, author: "Ezekiel Tanaka-Brandt", minutesAgo: 74, slug: "walled-server",
            summary: "It has been up for 8,012 days. Three projects to replace it have been paid for by it.",
            body: """
                <p>Builders followed a grey cable through the plaster and found a beige tower, a desk lamp and a
                mug.</p>
                <p>The university has put the wall back, with a small door in it.</p>
                <p>A fourth project to replace it begins in the spring. Its staff were added to the payroll on Monday,
                without incident, by the server.</p>
                """),
        SampleArticle(
            title: "New phone’s headline feature is a battery that comes out",
            source: .fluxAndTweezers, author: "Ezekiel Tanaka-Brandt", minutesAgo: 205, slug: "battery-door",
            summary: """
                The audience gasped as it was changed on stage with a thumbnail. Older visitors had to sit down.
                """,
            body: """
                <p>The maker says that the mechanism, which it calls a lid, took four years to develop.</p>
                <p>We had ours apart in six minutes and together again in seven, with only one screw left over.</p>
                <p>Reviewers old enough to remember the last such phone have been asked not to spoil the surprise for
                their younger colleagues.</p>
                """),
        SampleArticle(
            title: "Programmer deletes 40,000 lines and is named employee of the year",
            source: .offByOne, author: "Saoirse Villanueva", minutesAgo: 470, slug: "deleted-lines",
            summary: "The product starts three times as fast. Nobody has worked out what the lines were for.",
            body: """
                <p>She began with one unused function and kept pulling. The firm’s dashboard, which counts lines
                written, ranks her last in its history.</p>
                <p>She has since deleted the dashboard.</p>
                <p>The citation was to have run to two pages. At the winner’s request it was cut to a sentence, and
                nobody has noticed anything missing.</p>
                """),
        SampleArticle(
            title: "Teenagers discover the terminal, and assume that it is new",
            source: .offByOne, author: "Wren Kowalczyk-Adair", minutesAgo: 1020, slug: "terminal-revival",
            summary: """
                It opens at once, shows no adverts and does as it is told. “I can’t believe nobody thought of \
                this,” said one.
                """,
            body: """
                <p>The craze began at a school computer club, whose members now read the news in eighty columns.</p>
                <p>One of them opened a text editor in September, and hopes to be out of it by spring.</p>
                <p>Several have written to thank its authors for launching without adverts, and to ask how they plan
                to make money from it.</p>
                """),
    ]
}
