extension SampleArticle {
    static let general: [SampleArticle] = [
        SampleArticle(
            title: "Łódź turns its last idle mill chimney into a 60-metre organ pipe",
            source: .farMeridian, author: "Zofia Przędzalska", minutesAgo: 85, slug: "lodz-chimney",
            summary: "The note is too low to hear, but residents say that their soup can tell.",
            body: """
                <p>Engineers fitted the chimney with a steel lip and a fan from a wind tunnel. It sounds at noon on
                Sundays, at just under three cycles a second.</p>
                <p>Nobody has heard it, and the first recital sold out. A second note is planned if another chimney
                comes free.</p>
                """),
        SampleArticle(
            title: "Village elects mayor by coin toss after third tied vote",
            source: .morningHeron, author: "Barnaby Achterberg", minutesAgo: 127, slug: "coin-toss",
            summary: """
                Both candidates got 114 votes each time. The one undecided voter says she is close to making up \
                her mind.
                """,
            body: """
                <p>Upper Dimmock settled its election in the car park on Thursday, under a rule last used in 1904. The
                first toss rolled into a drain and was recorded as an abstention.</p>
                <p>The winner has made the loser her deputy. They have been married for 26 years and differ only on
                the bypass.</p>
                """),
        SampleArticle(
            title: "猫の駅長、勤続十年で昇進 本人は昼寝中",
            source: .farMeridian, author: "霧野 こより", minutesAgo: 170, slug: "station-cat",
            summary: "山あいの霧見沢駅で、駅長を務める三毛猫の「きなこ」が名誉本部長に昇進した。",
            body: """
                <p>辞令の交付式は午前十時に始まったが、きなこは改札の上で眠ったままだった。</p>
                <p>就任以来、駅の利用者は三倍に増えた。昇進に伴い、煮干しが一日二本に増える。</p>
                """),
        SampleArticle(
            title: "Old harbour crane is saved, and will lift a café instead",
            source: .harbourLantern, author: "Tobias Wrenfield", minutesAgo: 215, slug: "harbour-crane",
            summary: """
                Twelve tables will rise thirty metres on the hour. Customers are asked to finish their soup first.
                """,
            body: """
                <p>The crane, idle since the coal boats stopped, was to be cut up in spring. A co-operative of former
                dockers bought it for one pound and has spent rather more on paint.</p>
                <p>Its last driver returns at the age of 71. “Never spilled any coal,” she said, “and coal didn’t
                tip.”</p>
                """),
        SampleArticle(
            title: "Storm passes quietly, leaving one garden with nine trampolines",
            source: .harbourLantern, author: "Imogen Tarrowby", minutesAgo: 290, slug: "trampolines",
            summary: "No one was hurt. Owners are invited to call at 14 Leeward Close with a description and a van.",
            body: """
                <p>Winds reached 70 miles an hour overnight, and a quirk of the cliff delivered most of what they
                picked up to the same lawn.</p>
                <p>The householder has stacked the trampolines by size. His own, he said, is missing.</p>
                """),
        SampleArticle(
            title: "Census finds a town that has been left off the map since 1962",
            source: .morningHeron, author: "Marisol Thackeray-Ng", minutesAgo: 380, slug: "missing-town",
            summary: "It lay exactly on the fold. Its 800 residents describe the period as peaceful.",
            body: """
                <p>Each edition of the national atlas was traced from the one before, and Middle Sallow wore away in
                the crease. A census taker found it by missing a turning.</p>
                <p>The town is owed six decades of road repairs. It has asked whether it may take the money and stay
                where it was.</p>
                """),
        SampleArticle(
            title: "São Tomé post office delivers a letter addressed only with a drawing",
            source: .farMeridian, author: "Inês Valadouro", minutesAgo: 505, slug: "drawn-address",
            summary: "The envelope showed a blue house, a breadfruit tree and an angry goose. It arrived in two days.",
            body: """
                <p>The sender, aged six, did not know her grandfather’s street. Sorters narrowed the blue houses to
                forty and the trees to twelve.</p>
                <p>“After that it was easy,” said the postman. “We all know the goose.”</p>
                """),
        SampleArticle(
            title: "Beavers finish flood barrier that council spent six years planning",
            source: .morningHeron, author: "Caspian Oyelaran-Webb", minutesAgo: 760, slug: "beaver-dam",
            summary: """
                The dam stands within four metres of the site that consultants chose, and came in £1.2 million \
                under budget.
                """,
            body: """
                <p>A family of five built it over one autumn, working nights. The water meadow behind it held back
                last week’s rain, and the high street stayed dry.</p>
                \(figure(.forest, seed: 1, caption: "The builders’ supplier."))
                <p>The planning committee has granted permission after the fact, noting with regret that no drawings
                were submitted.</p>
                """),
        SampleArticle(
            title: "Lighthouse keeper’s 40-year diary is mostly about one gull",
            source: .harbourLantern, author: "Tobias Wrenfield", minutesAgo: 1180, slug: "keepers-diary",
            summary: "Historians hoping for shipwrecks have found instead a rivalry, and in the end a friendship.",
            body: """
                <p>The 61 volumes were discovered under the stairs at Ansel Point. The great gale of 1953 gets one
                line: “Windy. He was not at the rail.”</p>
                \(figure(.harbour, seed: 9, caption: "Ansel Point. One of these may be him."))
                <p>Ornithologists say that it must have been at least three gulls. The museum has decided not to
                mention this.</p>
                """),
    ]
}
