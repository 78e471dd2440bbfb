extension Post {
    /// In the front page's order.
    static let all: [Post] = [
        Post(about: "walled-server", by: "beige_tower", points: 612, remarks: Remark.onWalledServer),
        Post(about: "last-stop-bug", by: "fencepost", points: 148, remarks: Remark.onLastStop),
        Post(
            title: "Show HN: A tide clock that runs on the tide", author: "slackwater", points: 274, minutesAgo: 190,
            text: """
                A float in the harbour winds a spring, and the spring turns one hand. It has no battery and no \
                firmware.<p>It is right twice a day by construction, and has so far been right in between as well.
                """,
            remarks: [
                Remark(
                    "neap", "What happens in a storm surge?",
                    [Remark("slackwater", "It shows tomorrow. I think of that as a forecast.")]),
                Remark("ohm_my", "The first hardware project here this year that will outlive its domain name."),
            ]),
        Post(
            about: "deleted-lines", by: "net_negative", points: 903,
            remarks: [
                Remark(
                    "greybeard_loop", "The hard part is the six months of finding out <i>which</i> 40,000.",
                    [Remark("tabstop", "We delete at random and wait for the phone to ring. It takes five months.")])
            ]),
        Post(
            title: "Ask HN: What is the oldest script that you still run every day?", author: "crontabby", points: 187,
            minutesAgo: 260, text: "Mine renames scans, and is old enough to vote. I no longer dare to read it.",
            remarks: [
                Remark(
                    "awkward", "This, in full:<p><pre><code>  #!/bin/sh\n  sleep 2  # do not remove\n</code></pre>",
                    [Remark("crontabby", "Has anyone removed it?", [Remark("awkward", "Once.")])]),
                Remark("lintel", "A backup script from 2004. I hope to try the restore script some day."),
            ]),
        Post(
            about: "probe-calls", by: "lightlag", points: 455,
            remarks: [Remark("parity_bit", "Even out there, it is always the logs that fill the disk.")]),
        Post(
            about: "night-ferry", by: "bollard", points: 41,
            remarks: [Remark("neap", "I came for the timetable and have stayed for the cat.")]),
        Post(
            title: "Quillwort is hiring an engineer to look after one very long queue", author: "quillwort",
            points: nil, minutesAgo: 300,
            text: "We are nine people and a message broker. Applications are handled in order, at least once."),
        Post(
            about: "zurich-clock", by: "leap_second", points: 96,
            remarks: [Remark("stratum_two", "Has anyone ruled out that the rest of us are four seconds fast?")]),
        Post(
            about: "other-queue", by: "littles_law", points: 331,
            remarks: [Remark("tabstop", "I switched to the other proof halfway through, and this one finished first.")]),
        Post(
            title: "Show HN: A spreadsheet with one cell", author: "a1_only", points: 58, minutesAgo: 95,
            text: "Circular references are found at compile time. A second cell is planned for the paid tier.",
            remarks: [Remark("lintel", "This covers more of my use than I would like to admit.")]),
        Post(about: "kettle-signal", by: "sidelobe", points: 219),
        Post(about: "terminal-revival", by: "vt_hundred", points: 264),
        Post(about: "battery-door", by: "spudger", points: 172),
        Post(
            title: "Ask HN: How do you name your servers once the moons run out?", author: "hyperion_2", points: 3,
            minutesAgo: 4, text: "We have tried cheeses, but nobody on call can spell them."),
    ]
}
