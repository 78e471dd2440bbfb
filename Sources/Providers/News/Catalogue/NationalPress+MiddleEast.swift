extension NationalPress {
    static let emirates: NationalPress = NationalPress(
        country: "ae", language: "en",
        publications: [
            Publication(
                id: "the-national", name: "The National", category: .general,
                site: "https://www.thenationalnews.com",
                feed: "https://www.thenationalnews.com/arc/outboundfeeds/rss/?outputType=xml",
                summary: "The Emirates and the Middle East, in English, from Abu Dhabi."),
            Publication(
                id: "sky-news-arabia", name: "Sky News Arabia", category: .general, language: "ar",
                site: "https://www.skynewsarabia.com", feed: "https://www.skynewsarabia.com/rss",
                summary: "Rolling news in Arabic, from Abu Dhabi."),
        ])

    static let saudiArabia: NationalPress = NationalPress(
        country: "sa", language: "ar",
        publications: [
            Publication(
                id: "asharq-al-awsat", name: "Asharq Al-Awsat", category: .general,
                site: "https://aawsat.com", feed: "https://aawsat.com/feed",
                summary: "Regional and world affairs, from the Saudi-owned Arabic daily."),
            Publication(
                id: "arab-news", name: "Arab News", category: .general, language: "en",
                site: "https://www.arabnews.com", feed: "https://www.arabnews.com/cat/1/rss.xml",
                summary: "News of Saudi Arabia, in English, from Riyadh."),
        ])

    static let qatar: NationalPress = NationalPress(
        country: "qa", language: "en",
        publications: [
            Publication(
                id: "al-jazeera-english", name: "Al Jazeera English", category: .general,
                site: "https://www.aljazeera.com", feed: "https://www.aljazeera.com/xml/rss/all.xml",
                summary: "World news from the Doha network that Qatar funds.")
        ])
}
