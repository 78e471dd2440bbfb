extension NationalPress {
    static let unitedStates: NationalPress = NationalPress(
        country: "us", language: "en",
        publications: [
            Publication(
                id: "npr-news", name: "NPR News", category: .general,
                site: "https://www.npr.org", feed: "https://feeds.npr.org/1001/rss.xml",
                summary: "The day's main stories from American public radio."),
            Publication(
                id: "pbs-news", name: "PBS News", category: .general,
                site: "https://www.pbs.org/newshour", feed: "https://www.pbs.org/newshour/feeds/rss/headlines",
                summary: "Headlines from the newsroom of public television's evening programme."),
            Publication(
                id: "cbs-news", name: "CBS News", category: .general,
                site: "https://www.cbsnews.com", feed: "https://www.cbsnews.com/latest/rss/main",
                summary: "The latest national and world reports from the CBS network."),
            Publication(
                id: "nbc-news", name: "NBC News", category: .general,
                site: "https://www.nbcnews.com", feed: "https://feeds.nbcnews.com/nbcnews/public/news",
                summary: "Breaking news and politics from the NBC network."),
            Publication(
                id: "abc-news", name: "ABC News", category: .general,
                site: "https://abcnews.com", feed: "https://feeds.abcnews.com/abcnews/topstories",
                summary: "Top stories from the American ABC network."),
            Publication(
                id: "the-new-york-times", name: "The New York Times", category: .general,
                site: "https://www.nytimes.com", feed: "https://rss.nytimes.com/services/xml/rss/nyt/HomePage.xml",
                summary: "What the New York daily has on its home page."),
            Publication(
                id: "cnbc", name: "CNBC", category: .business,
                site: "https://www.cnbc.com", feed: "https://www.cnbc.com/id/100003114/device/rss/rss.html",
                summary: "Markets, earnings and the economy, from the business channel."),
            Publication(
                id: "yahoo-finance", name: "Yahoo Finance", category: .business,
                site: "https://finance.yahoo.com", feed: "https://finance.yahoo.com/news/rssindex",
                summary: "Company news and market moves, gathered from many newsrooms."),
            Publication(
                id: "ars-technica", name: "Ars Technica", category: .technology,
                site: "https://arstechnica.com", feed: "https://feeds.arstechnica.com/arstechnica/technology-lab",
                summary: "Computing, security and the IT business, in technical depth."),
            Publication(
                id: "the-verge", name: "The Verge", category: .technology,
                site: "https://www.theverge.com", feed: "https://www.theverge.com/rss/index.xml",
                summary: "Gadgets, the firms that make them and the culture around them."),
            Publication(
                id: "techcrunch", name: "TechCrunch", category: .technology,
                site: "https://techcrunch.com", feed: "https://techcrunch.com/feed/",
                summary: "Start-ups and the money behind them."),
            Publication(
                id: "wired", name: "Wired", category: .technology,
                site: "https://www.wired.com", feed: "https://www.wired.com/feed/rss",
                summary: "How technology changes politics, business and daily life."),
            Publication(
                id: "mit-technology-review", name: "MIT Technology Review", category: .technology,
                site: "https://www.technologyreview.com", feed: "https://www.technologyreview.com/feed/",
                summary: "AI, biotechnology and energy, from the magazine that MIT owns."),
            Publication(
                id: "sciencedaily", name: "ScienceDaily", category: .science,
                site: "https://www.sciencedaily.com", feed: "https://www.sciencedaily.com/rss/all.xml",
                summary: "Research announcements from universities and journals in every field."),
            Publication(
                id: "live-science", name: "Live Science", category: .science,
                site: "https://www.livescience.com", feed: "https://www.livescience.com/feeds.xml",
                summary: "Discoveries in space, nature and archaeology, for the general reader."),
            Publication(
                id: "the-new-york-times-science", name: "The New York Times Science", category: .science,
                site: "https://www.nytimes.com/section/science",
                feed: "https://rss.nytimes.com/services/xml/rss/nyt/Science.xml",
                summary: "Reports and features from the New York daily's science desk."),
            Publication(
                id: "stat", name: "STAT", category: .health,
                site: "https://www.statnews.com", feed: "https://www.statnews.com/feed/",
                summary: "Medicine, drug makers and the life sciences."),
            Publication(
                id: "kff-health-news", name: "KFF Health News", category: .health,
                site: "https://kffhealthnews.org", feed: "https://kffhealthnews.org/feed/",
                summary: "American health policy and the cost of care, from a non-profit newsroom."),
            Publication(
                id: "sciencedaily-health", name: "ScienceDaily Health", category: .health,
                site: "https://www.sciencedaily.com/news/health_medicine",
                feed: "https://www.sciencedaily.com/rss/health_medicine.xml",
                summary: "New medical studies, as their institutions announce them."),
            Publication(
                id: "espn", name: "ESPN", category: .sports,
                site: "https://www.espn.com", feed: "https://www.espn.com/espn/rss/news",
                summary: "Results, trades and injuries across the American leagues."),
            Publication(
                id: "variety", name: "Variety", category: .entertainment,
                site: "https://variety.com", feed: "https://variety.com/feed/rss/",
                summary: "Film, television and music, from the show-business trade paper."),
            Publication(
                id: "deadline", name: "Deadline", category: .entertainment,
                site: "https://deadline.com", feed: "https://deadline.com/feed/rss/",
                summary: "Hollywood's deals, castings and box office as they happen."),
            Publication(
                id: "the-hollywood-reporter", name: "The Hollywood Reporter", category: .entertainment,
                site: "https://www.hollywoodreporter.com", feed: "https://www.hollywoodreporter.com/feed/rss/",
                summary: "Studio news, reviews and the awards season."),
        ])

    static let canada: NationalPress = NationalPress(
        country: "ca", language: "en",
        publications: [
            Publication(
                id: "cbc-canada", name: "CBC Canada", category: .general,
                site: "https://www.cbc.ca/news/canada", feed: "https://www.cbc.ca/webfeed/rss/rss-canada",
                summary: "National news from Canada's public broadcaster."),
            Publication(
                id: "global-news", name: "Global News", category: .general,
                site: "https://globalnews.ca", feed: "https://globalnews.ca/canada/feed/",
                summary: "Stories from across the provinces, from the Global television network."),
            Publication(
                id: "the-globe-and-mail", name: "The Globe and Mail", category: .general,
                site: "https://www.theglobeandmail.com",
                feed: "https://www.theglobeandmail.com/arc/outboundfeeds/rss/category/canada/?outputType=xml",
                summary: "Canadian affairs, from the national daily based in Toronto."),
        ])

    static let brazil: NationalPress = NationalPress(
        country: "br", language: "pt",
        publications: [
            Publication(
                id: "folha-de-s-paulo", name: "Folha de S.Paulo", category: .general,
                site: "https://www.folha.uol.com.br", feed: "https://feeds.folha.uol.com.br/emcimadahora/rss091.xml",
                summary: "Up-to-the-minute news from the São Paulo daily."),
            Publication(
                id: "g1", name: "g1", category: .general,
                site: "https://g1.globo.com", feed: "https://g1.globo.com/dynamo/brasil/rss2.xml",
                summary: "News from across Brazil, from Globo's portal."),
            Publication(
                id: "valor-economico", name: "Valor Econômico", category: .business,
                site: "https://valor.globo.com", feed: "http://pox.globo.com/rss/valor",
                summary: "Brazilian business, finance and economic policy."),
            Publication(
                id: "folha-ciencia", name: "Folha Ciência", category: .science,
                site: "https://www1.folha.uol.com.br/ciencia",
                feed: "https://feeds.folha.uol.com.br/ciencia/rss091.xml",
                summary: "Research in Brazil and abroad, from Folha's science desk."),
        ])
}
