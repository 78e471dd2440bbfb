extension SampleArticle {
    static let health: [SampleArticle] = [
        SampleArticle(
            title: "Doctors prescribe a borrowed dog, and patients finish the course",
            source: .steadyPulse, author: "Amara Lindgren-Osei", minutesAgo: 47, slug: "borrowed-dog",
            summary: "In a trial of 640 people, a leaflet about walking was no match for a spaniel at the door.",
            body: """
                <p>Patients who were lent a dog three mornings a week walked twice as far as those given advice, and
                nine in ten kept it up for a year.</p>
                <p>The authors note that it was not possible to supply a placebo.</p>
                """),
        SampleArticle(
            title: "Ward that silenced needless alarms finds that patients sleep",
            source: .steadyPulse, author: "Fintan Rajagopal", minutesAgo: 190, slug: "quiet-ward",
            summary: "Nurses counted 350 beeps a bed each day. Eleven of them meant something.",
            body: """
                <p>St Orrin’s sent the urgent alarms to nurses’ wrists, turned off the rest and oiled the tea
                trolley.</p>
                <p>The 210 patients slept seventy minutes longer a night. Several complained of the birds.</p>
                """),
        SampleArticle(
            title: "Large study of breakfast concludes that it depends",
            source: .steadyPulse, author: "Amara Lindgren-Osei", minutesAgo: 420, slug: "breakfast-study",
            summary: """
                After following 90,000 people for twenty years, researchers suggest having some if you are hungry.
                """,
            body: """
                <p>The team compared porridge, eggs, toast and nothing, and found that most differences vanished once
                they allowed for who has time to make porridge.</p>
                <p>They have asked, as a favour, not to be funded to look into lunch.</p>
                """),
        SampleArticle(
            title: "Choir for the short of breath has to find a bigger hall",
            source: .steadyPulse, author: "Fintan Rajagopal", minutesAgo: 880, slug: "breathless-choir",
            summary: """
                It began as lung exercise for eight patients. It now has 120 members and a feud among the altos.
                """,
            body: """
                <p>The Second Wind Singers started with songs that have plenty of commas, and have worked up to sea
                shanties.</p>
                <p>Their physiotherapist says that the group is too varied to prove anything, but that they now take
                the stairs to rehearsal.</p>
                """),
        SampleArticle(
            title: "Best posture is the next one, say chair researchers",
            source: .steadyPulse, author: "Solveig Amadi", minutesAgo: 1610, slug: "next-posture",
            summary: "A study of 300 office workers vindicates everyone who was ever told to stop fidgeting.",
            body: """
                <p>Sensors in the cushions showed that those who shifted most ached least, whatever shape they shifted
                into.</p>
                <p>The costliest chair did best, because its users kept getting up to find the manual.</p>
                """),
    ]
}
