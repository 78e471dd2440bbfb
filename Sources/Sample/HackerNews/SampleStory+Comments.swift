extension SampleStory.Comment {
    private typealias Comment = SampleStory.Comment

    static let onWalledServer: [SampleStory.Comment] = [
        Comment(
            "greybeard_loop",
            """
            I installed a machine like this one. We were told that it was for six weeks, so we didn&#x27;t label \
            it.<p>The lesson that I took from it is that <i>temporary</i> describes the budget and nothing else.
            """,
            [
                Comment(
                    "tabstop", "&gt; we didn&#x27;t label it<p>That is why it survived. Labelled things get migrated.",
                    [
                        Comment(
                            "beige_tower", "I work there. It has a label now, which says “Wall”.",
                            [Comment("lintel", "Load-bearing, in both senses.")]),
                        Comment("parity_bit", "Ours was labelled “Do not switch off”, so someone unplugged it."),
                    ]),
                Comment(
                    "ohm_my", "I would like to know who made the power supply, and whether they sell anything else."),
            ]),
        Comment(
            "crontabby",
            """
            For anyone who wants to check their own walls:<p><pre><code>  for host in $(cat inventory); do
                ssh "$host" uptime
              done | sort -k3 -n | tail -1
            </code></pre>Whatever answers and is not in the inventory is left as an exercise.
            """,
            [Comment("awkward", "The inventory is on the server behind the wall.")]),
        Comment(
            "net_negative",
            """
            Related, on the merits of leaving less behind: \
            <a href="https:&#x2F;&#x2F;off-by-one.example&#x2F;deleted-lines">the programmer who deleted 40,000 lines</a>
            """),
        Comment(
            "stratum_two", "Twenty-two years without a patch, and it is on the network?",
            [Comment("beige_tower", "It speaks a protocol that nothing else remembers. We call that the firewall.")]),
    ]

    static let onLastStop: [SampleStory.Comment] = [
        Comment(
            "littles_law", "Nine years, and every passenger who could have reported it was at the depot having tea.",
            [Comment("fencepost", "There was a ticket. It was the last in the list, so the triage script skipped it.")]),
        Comment("vt_hundred", "A month of review for one character is about our rate, too."),
    ]
}
