extension SampleArticle {
    static let business: [SampleArticle] = [
        SampleArticle(
            title: "Firm cancels all meetings for a month; nobody notices until week three",
            source: .smallChange, author: "Priyamvada Holloway", minutesAgo: 26, slug: "no-meetings",
            summary: "Output rose by a ninth. The directors have called a meeting to find out why.",
            body: """
                <p>The trial at Gannet & Daughters, a maker of hinges, began by accident when the calendar’s licence
                lapsed.</p>
                <p>Staff say that they dealt with problems by walking over to each other. The biscuit supplier has
                issued a profit warning.</p>
                """),
        SampleArticle(
            title: "Sailing freighter beats diesel rival to port, by not queuing for fuel",
            source: .tallyAndTide, author: "Anselm Okonjo-Reid", minutesAgo: 96, slug: "sailing-freighter",
            summary: "The four-master carried 900 tonnes of coffee across the Atlantic in nineteen days.",
            body: """
                <p>The <em>Reasonable Prospect</em> tied up six hours ahead of a motor ship that left on the same
                tide. Her owners have ordered two more.</p>
                \(figure(.harbour, seed: 3, caption: "Small boats came out to meet her."))
                <p>Analysts caution that wind is volatile, but concede that its price has been steady for some
                time.</p>
                """),
        SampleArticle(
            title: "Toaster maker warns that its toasters have still not broken",
            source: .tallyAndTide, author: "Henrike Saltonstall", minutesAgo: 244, slug: "lasting-toasters",
            summary: """
                Sales fell for a ninth year, as everyone who wants one has one. The firm is thinking about \
                kettles.
                """,
            body: """
                <p>Everbrown has sold the same model since 1968, and its repair department is one man, who also does
                the garden.</p>
                <p>Shareholders rejected a plan to add an app. The chair called the result “ruinous, and quite
                right”.</p>
                """),
        SampleArticle(
            title: "Shares close exactly where they opened, leaving analysts to explain it",
            source: .tallyAndTide, author: "Anselm Okonjo-Reid", minutesAgo: 610, slug: "flat-market",
            summary: "Commentators blamed hopes of a rate cut, fears of a rate cut, and lunch.",
            body: """
                <p>Some four billion shares changed hands, and the index ended the day unmoved to two decimal
                places.</p>
                <p>“We could all have stayed at home,” said one trader, who had.</p>
                """),
        SampleArticle(
            title: "Crêpe stall’s loyalty stamps are now the market’s second currency",
            source: .smallChange, author: "Priyamvada Holloway", minutesAgo: 1320, slug: "crepe-stamps",
            summary: """
                The fishmonger takes them and the florist gives change in them. Economists admire the fixed peg to \
                lemon and sugar.
                """,
            body: """
                <p>Ten stamps have bought one crêpe for eleven years, a record of stability that few central banks can
                match.</p>
                <p>The stallholder has ruled out double-stamp Tuesdays, citing inflation.</p>
                """),
    ]
}
