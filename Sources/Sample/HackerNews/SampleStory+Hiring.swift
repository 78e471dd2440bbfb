extension SampleStory.Comment {
    private typealias Comment = SampleStory.Comment

    static let onHiring: [SampleStory.Comment] = [
        Comment(
            "quillwort",
            """
            Quillwort | Queue Engineer | REMOTE (Europe) | Full-time<p>\
            We run one very long queue for the island ferries. The broker is in Rust and the tools round it are in \
            Swift. You would be the second person who understands it.
            """,
            [
                Comment(
                    "neap", "Is remote open to people who live on a boat?",
                    [Comment("quillwort", "Yes, if the boat stays within two hours of our time zone.")])
            ]),
        Comment(
            "slackwater",
            """
            Slackwater Instruments | Firmware Engineer | Port Lantern | ONSITE<p>\
            Tide gauges, in C, on hardware that is under water twice a day. Boots are provided.
            """),
        Comment(
            "ledger_line",
            """
            Moonpenny | Senior Swift Engineer | REMOTE | Tokens and some salary<p>\
            A crypto wallet for people who have lost their previous crypto wallet.
            """,
            [Comment("parity_bit", "How much is “some”?")]),
        Comment(
            "deep_field_ops",
            """
            Deep Field Observatory | Data Engineer | Kältevik or REMOTE | Full-time<p>\
            Python and Postgres, for 40 terabytes a night of mostly nothing. The work is finding the rest.
            """),
        Comment(
            "proofing_drawer",
            """
            Slow Loaf | iOS Developer | REMOTE (worldwide) | Four days a week<p>\
            Our app tells bakers when to do nothing. It is all Swift, with no analytics and one very good timer.
            """,
            [Comment("ohm_my", "I use this every weekend. Please do not add anything to it.")]),
        Comment(
            "lock_keeper",
            """
            Averland Waterways | Site Reliability Engineer | Upper Dimmock | ONSITE<p>\
            Go and Linux, for 61 canal locks. Our deadlocks have ducks in them.
            """),
        Comment(
            "beige_tower",
            """
            Harbourside Council | Systems Administrator | Port Lantern | Hybrid<p>\
            You will look after the servers that we know about, and find the others. A torch is an advantage.
            """,
            [Comment("greybeard_loop", "Knock on the walls at the interview.")]),
        Comment(
            "kerning_pair",
            """
            Ligature | Compiler Engineer | REMOTE (Americas) | Full-time<p>\
            We compile fonts. The front end is in OCaml, the back end is in Rust, and the arguments are about the \
            letter g.
            """),
        Comment(
            "heron_desk",
            """
            The Morning Heron | Backend Developer | Santa Brisa or REMOTE | Full-time<p>\
            Server-side Swift and SQLite, behind a newspaper that is still read at breakfast. We publish full-text \
            feeds, and you would keep it so.
            """,
            [Comment("fencepost", "Do you sponsor visas?", [Comment("heron_desk", "For Santa Brisa, yes.")])]),
        Comment(
            "hash_brown",
            """
            Blockhaven | Protocol Engineer | REMOTE | Full-time<p>\
            Rust and crypto. We are moving the parish records onto a chain, one baptism to a block.
            """),
        Comment(
            "plot_nineteen",
            """
            Allotment Works | Swift Developer | Chandrapet | ONSITE<p>\
            An app that names weeds from a photograph. The test data is outside, and grows by itself.
            """),
        Comment(
            "cafe_du_quai",
            """
            Café Numérique | Développeur Full-Stack | Zürich or REMOTE | Part-time<p>\
            TypeScript, and a till that must never be down before nine. Coffee is free, within reason.
            """),
        Comment(
            "sidelobe",
            """
            Sidelobe Radio | Signal Processing Intern | Kältevik | ONSITE | Summer<p>\
            Python and a soldering iron. Last year’s intern found the kettle, so the bar is high.
            """),
        Comment(
            "littles_law",
            """
            Other Queue Consulting | Performance Engineer | REMOTE (Europe) | Contract<p>\
            We tell supermarkets which till to open. Go, Postgres and patience. We answer applications in the order \
            that is fastest on average.
            """,
            [Comment("tabstop", "I applied to the other company, and their queue moved first.")]),
    ]
}
