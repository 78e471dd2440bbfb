extension SampleStory {
    private static let day: Int = 24 * 60

    /// The stories that have left the lists, which only a search finds.
    static let archive: [SampleStory] = [
        SampleStory(
            title: "Show HN: SQLite as the firmware of a doorbell", author: "ding_dong_dba", points: 77,
            minutesAgo: 9 * 60 + 7, text: "Each ring is a transaction. Visitors who leave early are rolled back.",
            comments: [Comment("lintel", "What happens when two people ring at once?")]),
        SampleStory(
            title: "Ask HN: Is one SQLite file enough for a village library?", author: "shelf_life", points: 143,
            minutesAgo: 3 * day, text: "We have 9,000 books and one volunteer who distrusts anything with a login.",
            comments: [
                Comment("greybeard_loop", "It is enough for the village. Keep the card index for the volunteer.")
            ]),
        SampleStory(
            title: "Tell HN: Our ferry timetable has run on SQLite for ten years", author: "bollard", points: 521,
            minutesAgo: 19 * day, text: "It has been late less often than the ferry.",
            comments: [Comment("neap", "What do you do about the hour when the clocks go back?")]),
        SampleStory(
            title: "Ask HN: What did you automate that you now do by hand again?", author: "crontabby", points: 436,
            minutesAgo: 45 * day, text: "I will start: watering the plants. They missed me.",
            comments: [Comment("awkward", "Birthday greetings, after the year in which the loop had no end.")]),
        SampleStory(
            title: "Show HN: A SQLite extension that sorts by how tired you are", author: "collate_nocase", points: 690,
            minutesAgo: 200 * day, text: "After midnight every query has a limit of one.",
            comments: [Comment("tabstop", "At last, an index that understands me.")]),
        SampleStory(
            title: "Ask HN: Why does everyone keep rediscovering SQLite?", author: "eternal_return", points: 305,
            minutesAgo: 500 * day, text: "I ask this about once a year."),
    ]

    static let everything: [SampleStory] = all + archive
}
