extension SampleStory {
    /// The stories, in the front page's order.
    static let all: [SampleStory] = [
        SampleStory(about: "walled-server", by: "beige_tower", points: 612, comments: Comment.onWalledServer),
        SampleStory(about: "last-stop-bug", by: "fencepost", points: 148, comments: Comment.onLastStop),
        SampleStory(
            title: "Show HN: A tide clock that runs on the tide", author: "slackwater", points: 274, minutesAgo: 190,
            text: """
                A float in the harbour winds a spring, and the spring turns one hand. It has no battery and no \
                firmware.<p>It is right twice a day by construction, and has so far been right in between as well.
                """,
            comments: [
                Comment(
                    "neap", "What happens in a storm surge?",
                    [Comment("slackwater", "It shows tomorrow. I think of that as a forecast.")]),
                Comment("ohm_my", "The first hardware project here this year that will outlive its domain name."),
            ]),
        SampleStory(
            about: "deleted-lines", by: "net_negative", points: 903,
            comments: [
                Comment(
                    "greybeard_loop", "The hard part is the six months of finding out <i>which</i> 40,000.",
                    [Comment("tabstop", "We delete at random and wait for the phone to ring. It takes five months.")])
            ]),
        SampleStory(
            title: "Ask HN: What is the oldest script that you still run every day?", author: "crontabby", points: 187,
            minutesAgo: 260, text: "Mine renames scans, and is old enough to vote. I no longer dare to read it.",
            comments: [
                Comment(
                    "awkward", "This, in full:<p><pre><code>  #!/bin/sh\n  sleep 2  # do not remove\n</code></pre>",
                    [Comment("crontabby", "Has anyone removed it?", [Comment("awkward", "Once.")])]),
                Comment("lintel", "A backup script from 2004. I hope to try the restore script some day."),
            ]),
        SampleStory(
            about: "probe-calls", by: "lightlag", points: 455,
            comments: [Comment("parity_bit", "Even out there, it is always the logs that fill the disk.")]),
        SampleStory(
            about: "night-ferry", by: "bollard", points: 41,
            comments: [Comment("neap", "I came for the timetable and have stayed for the cat.")]),
        SampleStory(
            title: "Quillwort is hiring an engineer to look after one very long queue", author: "quillwort",
            points: nil, minutesAgo: 300,
            text: "We are nine people and a message broker. Applications are handled in order, at least once."),
        SampleStory(
            about: "zurich-clock", by: "leap_second", points: 96,
            comments: [Comment("stratum_two", "Has anyone ruled out that the rest of us are four seconds fast?")]),
        SampleStory(
            about: "other-queue", by: "littles_law", points: 331,
            comments: [
                Comment("tabstop", "I switched to the other proof halfway through, and this one finished first.")
            ]
        ),
        SampleStory(
            title: "Show HN: A spreadsheet with one cell", author: "a1_only", points: 58, minutesAgo: 95,
            text: "Circular references are found at compile time. A second cell is planned for the paid tier.",
            comments: [Comment("lintel", "This covers more of my use than I would like to admit.")]),
        SampleStory(about: "kettle-signal", by: "sidelobe", points: 219),
        SampleStory(about: "terminal-revival", by: "vt_hundred", points: 264),
        SampleStory(about: "battery-door", by: "spudger", points: 172),
        SampleStory(
            title: "Ask HN: How do you name your servers once the moons run out?", author: "hyperion_2", points: 3,
            minutesAgo: 4, text: "We have tried cheeses, but nobody on call can spell them."),
        SampleStory(
            title: "Ask HN: Who is hiring? (This month)", author: "noticeboard", points: 88, minutesAgo: 1_300,
            text: """
                Begin with the company, the role and the place, and say REMOTE or ONSITE.<p>One post for each company, \
                please, and only if you work there.
                """,
            comments: Comment.onHiring),
    ]
}
