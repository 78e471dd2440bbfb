extension SampleArticle {
    /// The newest general articles: long ones, which between them use most of what the reader can lay out.
    static let frontPage: [SampleArticle] = [
        SampleArticle(
            title: "Night ferry returns after 31 years, and so does its cat",
            source: .harbourLantern, author: "Imogen Tarrowby", minutesAgo: 12, slug: "night-ferry",
            summary: """
                The council voted seven to two to restore the late crossing to Little Ansel. A ginger stowaway, \
                said to be descended from the original, was aboard before the crew.
                """,
            body: """
                <p>The <em>Patient Margaret</em> left Port Ansel at five past eleven last night with 140 passengers, a
                brass band and <strong>one cat that nobody had invited</strong>. It was the first night crossing in 31
                years.</p>
                <p>Islanders have campaigned for the boat ever since it was withdrawn. Without it, anyone who went to
                the pictures on the mainland had to leave twenty minutes before the end.</p>
                <blockquote><p>I have seen the first three quarters of some four hundred films. I am told that a good
                many of them turn out all right.</p></blockquote>
                <p>So said Odile Farthingale, 78, who started <a href="https://night-boat.example/petition">the
                petition</a> and bought the first ticket.</p>
                <h2>When it sails</h2>
                <table>
                <tr><th>Night</th><th>Leaves</th><th>Arrives</th><th>Fare</th></tr>
                <tr><td>Monday to Thursday</td><td>23:05</td><td>23:40</td><td>£3.20</td></tr>
                <tr><td>Friday and Saturday</td><td>00:30</td><td>01:05</td><td>£4.00</td></tr>
                <tr><td>Sunday</td><td>22:15</td><td>22:50</td><td>£3.20</td></tr>
                </table>
                <h2>What to know</h2>
                <ul>
                <li>Bicycles and prams travel free.</li>
                <li>The tea urn is the original, and <em>so is its technique</em>.</li>
                <li>The seat above the boiler is taken.</li>
                </ul>
                \(figure(.harbour, seed: 1, caption: "Little Ansel, the morning after."))
                <p>The service will be reviewed in a year, under the
                <a href="https://port-ansel.example/harbour-plan">harbour plan</a>. The cat has been entered in the
                log as Assistant Purser, there being no other way to insure it.</p>
                """),
        SampleArticle(
            title: "Zürich clock found to be four seconds slow; city asks for privacy",
            source: .farMeridian, author: "Léonie Brügglin", minutesAgo: 34, slug: "zurich-clock",
            summary: """
                An inquiry has traced the error to a pigeon that sat on the minute hand each morning. Commuters \
                have been offered the time back.
                """,
            body: """
                <p>The clock over the Zahnradplatz tram stop has been running <strong>four seconds slow</strong> since
                at least March, officials confirmed at a press conference that began exactly when they said it
                would.</p>
                <h2>How it happened</h2>
                <p>The <a href="https://zeitamt.example/report">212-page report</a> sets out the chain of events:</p>
                <ol>
                <li>A bakery opened across the square.</li>
                <li>A pigeon found that the minute hand, at a quarter to seven, gave the best view of its door.</li>
                <li>The pigeon did well out of the bakery.</li>
                </ol>
                <blockquote><p>The mechanism was built to allow for a pigeon. It was not built to allow for
                <em>this</em> pigeon.</p></blockquote>
                <h2>Putting it right</h2>
                <p>Rather than startle anyone, the keeper of clocks will restore one second a week. Holders of a
                season ticket may <a href="https://zeitamt.example/claims">claim the lost time</a> on a form that
                takes eleven minutes to fill in.</p>
                <p>The pigeon has been given a perch of its own, at the same height, and has not used it.</p>
                """),
        SampleArticle(
            title: "Library book comes back 88 years late, with notes",
            source: .morningHeron, author: "Caspian Oyelaran-Webb", minutesAgo: 58, slug: "overdue-book",
            summary: """
                Three generations of one family corrected the recipes in its margins. The library has waived the \
                fine and ordered a second edition.
                """,
            body: """
                <p>A copy of <em>Plain Cooking for Busy Households</em>, borrowed from Nether Quilling library for a
                fortnight, was posted through its door on Monday with a note reading, in full, “Finished.”</p>
                <p>Hardly a page is unmarked. The librarians have told three hands apart, and the three <strong>do not
                agree</strong>.</p>
                <h2>The argument, in brief</h2>
                <table>
                <tr><th>Recipe</th><th>Pencil</th><th>Blue ink</th><th>Felt tip</th></tr>
                <tr><td>Seed cake</td><td>More butter</td><td>Still more</td><td>Correct</td></tr>
                <tr><td>Boiled cabbage</td><td>40 minutes</td><td>10 minutes</td><td>Roast it</td></tr>
                <tr><td>Mock goose</td><td>No</td><td>No</td><td>Tried it. No</td></tr>
                </table>
                <h2>What happens now</h2>
                <p>At today’s rate the fine would be £6,424. The head librarian, Perpetua Lindqvist-Obi, has let it
                go.</p>
                <blockquote><p>Most books come back a little worse. This is the first we have had come back
                <em>better</em>.</p></blockquote>
                <p>The pages can be <a href="https://quilling-library.example/plain-cooking">read online</a>, and the
                book itself is back on the shelf. There is a waiting list of ninety.</p>
                """),
    ]
}
