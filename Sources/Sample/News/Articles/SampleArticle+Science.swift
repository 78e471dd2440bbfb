extension SampleArticle {
    static let science: [SampleArticle] = [
        SampleArticle(
            title: "Octopus in memory study turns out to be keeping track of the staff",
            source: .errorBars, author: "Thaddeus Mbeki-Lowe", minutesAgo: 19, slug: "octopus-study",
            summary: "She tells eleven researchers apart and squirts only one. He says he knows what it is about.",
            body: """
                <p>The experiment was meant to test whether she could remember shapes for a week. She has remembered a
                late prawn for fourteen months.</p>
                <p>The paper lists the sample size as one, and adds that it felt like more.</p>
                """),
        SampleArticle(
            title: "Probe given up for dead calls home to report a full memory",
            source: .deepField, author: "Yevgenia Stroud", minutesAgo: 138, slug: "probe-calls",
            summary: "Silent for nineteen years, Wayfarer 2 had been taking notes the whole time.",
            body: """
                <p>The signal was picked up by a student testing a dish. At sixteen bits a second, the backlog will
                take about nine years to arrive.</p>
                <p>Three retired engineers have been recalled, along with the one computer that can read it, which was
                holding a door open.</p>
                <p>A reply is on its way. It is short, by agreement, since the probe has nowhere to put a long
                one.</p>
                """),
        SampleArticle(
            title: "Mystery signal from deep space traced to the observatory’s kettle",
            source: .deepField, author: "Yevgenia Stroud", minutesAgo: 360, slug: "kettle-signal",
            summary: "Suspicion grew when the source was found to observe public holidays.",
            body: """
                <p>The bursts came daily at eleven and four, from whichever direction the telescope was facing.</p>
                <p>The team has published in full, so that others may be spared. The kettle has been given a catalogue
                number.</p>
                <p>The archive will be kept, as the most complete record yet made of how often astronomers stop for
                tea.</p>
                """),
        SampleArticle(
            title: "Moss revived after 1,500 years in ice carries on as before",
            source: .errorBars, author: "Ottoline Vasquez-Hart", minutesAgo: 720, slug: "old-moss",
            summary: "It has grown two millimetres, which botanists describe as headlong.",
            body: """
                <p>The sample was thawed, misted and put by a window. Green shoots appeared in the seventh week.</p>
                <p>“Empires rose and fell,” said the study’s leader, “and it has asked about none of them.”</p>
                """),
        SampleArticle(
            title: "Mathematicians prove that the other queue really is faster",
            source: .errorBars, author: "Thaddeus Mbeki-Lowe", minutesAgo: 1410, slug: "other-queue",
            summary: "With a queue on each side, yours wins one time in three. Changing queue only moves the problem.",
            body: """
                <p>The result itself takes a line. The other forty pages deal with the customer who has a coupon.</p>
                <p>The authors recommend a single line for all the tills, and submitted the paper to a journal that
                turned out to be the slow one.</p>
                <p>A corollary shows that changing queues does not help, although it does a good deal for the people who
                were behind you.</p>
                """),
    ]
}
