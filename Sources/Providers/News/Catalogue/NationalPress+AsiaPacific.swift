extension NationalPress {
    static let australia: NationalPress = NationalPress(
        country: "au", language: "en",
        publications: [
            Publication(
                id: "abc-news-au", name: "ABC News Australia", category: .general,
                site: "https://www.abc.net.au/news", feed: "https://www.abc.net.au/news/feed/2942460/rss.xml",
                summary: "The main stories from Australia's public broadcaster."),
            Publication(
                id: "the-sydney-morning-herald", name: "The Sydney Morning Herald", category: .general,
                site: "https://www.smh.com.au", feed: "https://www.smh.com.au/rss/feed.xml",
                summary: "The latest from Sydney, the nation and abroad."),
            Publication(
                id: "guardian-australia", name: "Guardian Australia", category: .general,
                site: "https://www.theguardian.com/australia-news",
                feed: "https://www.theguardian.com/australia-news/rss",
                summary: "Politics and society, from the Guardian's Australian edition."),
            Publication(
                id: "smh-business", name: "SMH Business", category: .business,
                site: "https://www.smh.com.au/business", feed: "https://www.smh.com.au/rss/business.xml",
                summary: "Australian companies and markets, from the Sydney Morning Herald."),
        ])

    static let india: NationalPress = NationalPress(
        country: "in", language: "en",
        publications: [
            Publication(
                id: "the-hindu", name: "The Hindu", category: .general,
                site: "https://www.thehindu.com", feed: "https://www.thehindu.com/news/national/feeder/default.rss",
                summary: "National news from the daily based in Chennai."),
            Publication(
                id: "the-times-of-india", name: "The Times of India", category: .general,
                site: "https://timesofindia.indiatimes.com",
                feed: "https://timesofindia.indiatimes.com/rssfeedstopstories.cms",
                summary: "Top stories from the English-language daily based in Mumbai."),
            Publication(
                id: "ndtv", name: "NDTV", category: .general,
                site: "https://www.ndtv.com", feed: "https://feeds.feedburner.com/ndtvnews-top-stories",
                summary: "Headlines from the New Delhi news channel."),
            Publication(
                id: "bbc-hindi", name: "BBC Hindi", category: .general, language: "hi",
                site: "https://www.bbc.com/hindi", feed: "https://feeds.bbci.co.uk/hindi/rss.xml",
                summary: "India and the world, from the BBC's Hindi service."),
            Publication(
                id: "the-economic-times", name: "The Economic Times", category: .business,
                site: "https://economictimes.indiatimes.com",
                feed: "https://economictimes.indiatimes.com/rssfeedsdefault.cms",
                summary: "Indian markets, industry and economic policy."),
            Publication(
                id: "the-hindu-science", name: "The Hindu Science", category: .science,
                site: "https://www.thehindu.com/sci-tech/science",
                feed: "https://www.thehindu.com/sci-tech/science/feeder/default.rss",
                summary: "Research in India and elsewhere, with explainers."),
            Publication(
                id: "the-hindu-sport", name: "The Hindu Sport", category: .sports,
                site: "https://www.thehindu.com/sport", feed: "https://www.thehindu.com/sport/feeder/default.rss",
                summary: "Cricket first, then hockey, chess, football and athletics."),
        ])

    static let japan: NationalPress = NationalPress(
        country: "jp", language: "ja",
        publications: [
            Publication(
                id: "nhk", name: "NHK", category: .general,
                site: "https://news.web.nhk", feed: "https://news.web.nhk/n-data/conf/na/rss/cat0.xml",
                summary: "The main stories from Japan's public broadcaster."),
            Publication(
                id: "asahi-shimbun", name: "Asahi Shimbun", category: .general,
                site: "https://www.asahi.com", feed: "https://www.asahi.com/rss/asahi/newsheadlines.rdf",
                summary: "The latest headlines from the Japanese national daily."),
            Publication(
                id: "the-japan-times", name: "The Japan Times", category: .general, language: "en",
                site: "https://www.japantimes.co.jp", feed: "https://www.japantimes.co.jp/feed/",
                summary: "Japan's politics, business and culture, in English."),
            Publication(
                id: "yahoo-japan-business", name: "Yahoo! Japan Business", category: .business,
                site: "https://news.yahoo.co.jp/categories/business",
                feed: "https://news.yahoo.co.jp/rss/topics/business.xml",
                summary: "Economic stories that the portal's editors pick from the Japanese press."),
            Publication(
                id: "mainichi-sports", name: "Mainichi Sports", category: .sports,
                site: "https://mainichi.jp/sports", feed: "https://mainichi.jp/rss/etc/mainichi-sports.rss",
                summary: "Baseball, sumo, football and more, from the Mainichi Shimbun."),
        ])

    static let indonesia: NationalPress = NationalPress(
        country: "id", language: "id",
        publications: [
            Publication(
                id: "antara", name: "Antara", category: .general,
                site: "https://www.antaranews.com", feed: "https://www.antaranews.com/rss/terkini.xml",
                summary: "The latest from Indonesia's state news agency."),
            Publication(
                id: "antara-ekonomi", name: "Antara Ekonomi", category: .business,
                site: "https://www.antaranews.com/ekonomi", feed: "https://www.antaranews.com/rss/ekonomi.xml",
                summary: "Indonesian trade, finance and industry, from the state news agency."),
            Publication(
                id: "antara-hiburan", name: "Antara Hiburan", category: .entertainment,
                site: "https://www.antaranews.com/hiburan", feed: "https://www.antaranews.com/rss/hiburan.xml",
                summary: "Film, music and celebrities, from Indonesia's state news agency."),
        ])

    static let vietnam: NationalPress = NationalPress(
        country: "vn", language: "vi",
        publications: [
            Publication(
                id: "vnexpress", name: "VnExpress", category: .general,
                site: "https://vnexpress.net", feed: "https://vnexpress.net/rss/tin-moi-nhat.rss",
                summary: "The newest stories from the Vietnamese online newspaper."),
            Publication(
                id: "thanh-nien", name: "Thanh Niên", category: .general,
                site: "https://thanhnien.vn", feed: "https://thanhnien.vn/rss/home.rss",
                summary: "The home page of the Ho Chi Minh City daily."),
            Publication(
                id: "vnexpress-kinh-doanh", name: "VnExpress Kinh doanh", category: .business,
                site: "https://vnexpress.net/kinh-doanh", feed: "https://vnexpress.net/rss/kinh-doanh.rss",
                summary: "Vietnamese companies, markets and prices."),
            Publication(
                id: "tuoi-tre-the-thao", name: "Tuổi Trẻ Thể thao", category: .sports,
                site: "https://tuoitre.vn/the-thao.htm", feed: "https://tuoitre.vn/rss/the-thao.rss",
                summary: "Vietnamese and world sport, football above all."),
        ])

    static let china: NationalPress = NationalPress(
        country: "cn", language: "zh",
        publications: [
            Publication(
                id: "china-news-service", name: "China News Service", category: .general,
                site: "https://www.chinanews.com.cn", feed: "https://www.chinanews.com.cn/rss/importnews.xml",
                summary: "Leading stories from the Chinese state news agency."),
            Publication(
                id: "south-china-morning-post", name: "South China Morning Post (China)", category: .general,
                language: "en",
                site: "https://www.scmp.com/news/china", feed: "https://www.scmp.com/rss/4/feed/",
                summary: "Mainland China, in English, from the Hong Kong daily."),
            Publication(
                id: "36kr", name: "36Kr", category: .business,
                site: "https://36kr.com", feed: "https://36kr.com/feed",
                summary: "Chinese start-ups, venture capital and the technology business."),
            Publication(
                id: "it-home", name: "IT Home", category: .technology,
                site: "https://www.ithome.com", feed: "https://www.ithome.com/rss/",
                summary: "Phones, computers and software, in Chinese."),
        ])
}
