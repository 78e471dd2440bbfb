extension SampleArticle {
    /// What other outlets made of some of the same events, so that the sample has groups.
    static let coverage: [SampleArticle] = [
        SampleArticle(
            title: "Little Ansel gets its night ferry back, 31 years on",
            source: .morningHeron, author: "Barnaby Achterberg", minutesAgo: 41, slug: "late-crossing",
            summary: "The council has voted to restore the late crossing. Islanders may now see how films end.",
            body: """
                <p>The two councillors who voted against were both aboard, and one of them played the cornet.</p>
                <p>The island’s shop has ordered cocoa, and its constable, who has had his evenings free since he
                was a cadet, has been told that he may be needed.</p>
                """),
        SampleArticle(
            title: "Stowaway cat is first aboard as night ferry returns",
            source: .farMeridian, author: "Inês Valadouro", minutesAgo: 66, slug: "stowaway",
            summary: "A ginger, said to be descended from the original, had inspected the boat before the crew.",
            body: """
                <p>Readers abroad have asked whether this is usual. The harbour board says that it is now.</p>
                <p>He took the seat above the boiler, showed no ticket, and was asleep before the band had finished
                tuning. At the island he declined to get off.</p>
                """),
        SampleArticle(
            title: "Night ferry returns, and should break even in 31 years",
            source: .tallyAndTide, author: "Henrike Saltonstall", minutesAgo: 104, slug: "ferry-sums",
            summary: "The council voted seven to two for a crossing that loses money on all but the tea.",
            body: """
                <p>At £3.20 a head the boat needs 212 passengers a night. The island has 190, and they know it.</p>
                <p>The difference is to be made up by the urn, which was written down to nothing long ago and so
                counts as pure profit on every cup.</p>
                """),
        SampleArticle(
            title: "Cinema will show endings again as the night ferry returns",
            source: .thirdRow, author: "Caspian Oyelaran-Webb", minutesAgo: 152, slug: "endings",
            summary: "The late crossing to Little Ansel lets islanders stay for the last reel.",
            body: """
                <p>A season of final acts opens on Friday, four to an evening, in the order in which they were
                missed.</p>
                <p>The manager asks mainland patrons not to discuss any film made in the last three decades while
                they are standing in the queue.</p>
                """),
        SampleArticle(
            title: "Pigeon made Zürich clock four seconds slow, inquiry finds",
            source: .morningHeron, author: "Marisol Thackeray-Ng", minutesAgo: 79, slug: "clock-inquiry",
            summary: "The bird sat on the minute hand. It was not available for comment.",
            body: """
                <p>The report clears the bakery, and recommends that lessons be learned by a quarter to seven.</p>
                <p>The keeper of clocks offered his resignation, but it arrived four seconds after the office had
                closed and could not be accepted.</p>
                """),
        SampleArticle(
            title: "How one pigeon can slow a city clock by four seconds",
            source: .errorBars, author: "Ottoline Vasquez-Hart", minutesAgo: 118, slug: "pigeon-torque",
            summary: "Zürich’s error is a matter of leverage, applied each morning.",
            body: """
                <p>A bird of 410 grams at the tip of the hand does it. One of 380, as it was in spring, does
                not.</p>
                <p>The authors caution that their sample is one pigeon, and that it left halfway through the second
                weighing with part of a croissant.</p>
                """),
        SampleArticle(
            title: "Zürich puts a price on the four seconds that its clock lost",
            source: .tallyAndTide, author: "Anselm Okonjo-Reid", minutesAgo: 187, slug: "price-of-time",
            summary: "Commuters have been offered the time back, without interest.",
            body: """
                <p>The city has set aside nineteen days in all. Most claimants are expected to take theirs in
                bed.</p>
                <p>Economists are divided on whether the seconds were ever lost, since everyone in the city was late
                by exactly the same amount.</p>
                """),
        SampleArticle(
            title: "Wayfarer 2 calls home after nineteen silent years",
            source: .errorBars, author: "Thaddeus Mbeki-Lowe", minutesAgo: 164, slug: "wayfarer-signal",
            summary: "The probe’s first message was a request to delete something.",
            body: """
                <p>The one engineer who can read its notes has been fetched from a narrowboat.</p>
                <p>She recognised the format at once, and says that the first eleven years are mostly a complaint
                about the cold, repeated hourly.</p>
                """),
        SampleArticle(
            title: "Space probe given up for dead has a full memory, and wants to talk",
            source: .morningHeron, author: "Barnaby Achterberg", minutesAgo: 233, slug: "probe-talks",
            summary: "Wayfarer 2 has been taking notes. Sending them will take until March.",
            body: """
                <p>Its obituary, which this paper printed, will be corrected in the usual place.</p>
                <p>The mission’s budget was closed long ago, so the call is being taken on a dish that belongs to a
                school, outside lesson times.</p>
                """),
        SampleArticle(
            title: "What we can learn from the payroll server behind the wall",
            source: .offByOne, author: "Saoirse Villanueva", minutesAgo: 149, slug: "uptime-lessons",
            summary: "It was forgotten for 8,012 days, in which nobody could improve it.",
            body: """
                <p>We asked six architects what kept it running. Five said plasterboard.</p>
                <p>The sixth proposed moving it to the cloud, and has been shown to a quiet room of his own, where
                work on the wall starts on Monday.</p>
                """),
        SampleArticle(
            title: "Nine trampolines land in one garden as the storm passes",
            source: .morningHeron, author: "Marisol Thackeray-Ng", minutesAgo: 335, slug: "leeward-close",
            summary: "No one was hurt at Leeward Close, where a tenth is still expected.",
            body: """
                <p>Insurers say that a trampoline belongs to the garden that it last bounced in.</p>
                <p>Children from four streets have offered to test each one for damage, and say that the work cannot
                safely be hurried.</p>
                """),
    ]
}
