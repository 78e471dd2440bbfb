extension NationalPress {
    static let unitedKingdom: NationalPress = NationalPress(
        country: "gb", language: "en",
        publications: [
            Publication(
                id: "bbc-news-world", name: "BBC News World", category: .general,
                site: "https://www.bbc.co.uk/news/world", feed: "https://feeds.bbci.co.uk/news/world/rss.xml",
                summary: "International news from the BBC's correspondents."),
            Publication(
                id: "bbc-news-uk", name: "BBC News UK", category: .general,
                site: "https://www.bbc.co.uk/news/uk", feed: "https://feeds.bbci.co.uk/news/uk/rss.xml",
                summary: "News from England, Scotland, Wales and Northern Ireland."),
            Publication(
                id: "the-guardian-world", name: "The Guardian World", category: .general,
                site: "https://www.theguardian.com/world", feed: "https://www.theguardian.com/world/rss",
                summary: "Foreign reporting and live coverage from the British daily."),
            Publication(
                id: "sky-news", name: "Sky News", category: .general,
                site: "https://news.sky.com", feed: "https://feeds.skynews.com/feeds/rss/home.xml",
                summary: "Top stories from the British rolling news channel."),
            Publication(
                id: "bbc-business", name: "BBC Business", category: .business,
                site: "https://www.bbc.co.uk/news/business", feed: "https://feeds.bbci.co.uk/news/business/rss.xml",
                summary: "Companies, prices and jobs, explained for everyone."),
            Publication(
                id: "financial-times", name: "Financial Times", category: .business,
                site: "https://www.ft.com", feed: "https://www.ft.com/rss/home",
                summary: "World finance and economics. Most articles need a subscription."),
            Publication(
                id: "bbc-science-and-environment", name: "BBC Science and Environment", category: .science,
                site: "https://www.bbc.co.uk/news/science_and_environment",
                feed: "http://feeds.bbci.co.uk/news/science_and_environment/rss.xml",
                summary: "Climate, wildlife and space, from the BBC."),
            Publication(
                id: "nature", name: "Nature", category: .science,
                site: "https://www.nature.com", feed: "https://www.nature.com/nature.rss",
                summary: "New papers and research news from the weekly journal."),
            Publication(
                id: "medical-xpress", name: "Medical Xpress", category: .health,
                site: "https://medicalxpress.com", feed: "https://medicalxpress.com/rss-feed/",
                summary: "A steady stream of findings in medicine and public health."),
            Publication(
                id: "bbc-sport", name: "BBC Sport", category: .sports,
                site: "https://www.bbc.co.uk/sport", feed: "http://feeds.bbci.co.uk/sport/rss.xml",
                summary: "Football, cricket, rugby, tennis and the rest, from the BBC."),
            Publication(
                id: "sky-sports", name: "Sky Sports", category: .sports,
                site: "https://www.skysports.com", feed: "https://www.skysports.com/rss/12040",
                summary: "Match reports and transfer news from the sports broadcaster."),
        ])

    static let germany: NationalPress = NationalPress(
        country: "de", language: "de",
        publications: [
            Publication(
                id: "tagesschau", name: "Tagesschau", category: .general,
                site: "https://www.tagesschau.de", feed: "https://www.tagesschau.de/xml/rss2/",
                summary: "The news service of ARD, Germany's public broadcasting network."),
            Publication(
                id: "der-spiegel", name: "Der Spiegel", category: .general,
                site: "https://www.spiegel.de", feed: "https://www.spiegel.de/schlagzeilen/tops/index.rss",
                summary: "Lead stories from the Hamburg news magazine."),
            Publication(
                id: "die-zeit", name: "Die Zeit", category: .general,
                site: "https://www.zeit.de", feed: "https://newsfeed.zeit.de/index",
                summary: "News, analysis and essays from the Hamburg weekly."),
            Publication(
                id: "dw-english", name: "DW English", category: .general, language: "en",
                site: "https://www.dw.com/en", feed: "https://rss.dw.com/xml/rss-en-all",
                summary: "Germany, Europe and the world, in English, from Deutsche Welle."),
            Publication(
                id: "handelsblatt", name: "Handelsblatt", category: .business,
                site: "https://www.handelsblatt.com",
                feed: "https://www.handelsblatt.com/contentexport/feed/schlagzeilen",
                summary: "Companies and finance, from the Düsseldorf business daily."),
            Publication(
                id: "heise-online", name: "heise online", category: .technology,
                site: "https://www.heise.de", feed: "https://www.heise.de/rss/heise-atom.xml",
                summary: "IT, security and digital policy, from the publisher of c't."),
        ])

    static let france: NationalPress = NationalPress(
        country: "fr", language: "fr",
        publications: [
            Publication(
                id: "le-monde", name: "Le Monde", category: .general,
                site: "https://www.lemonde.fr", feed: "https://www.lemonde.fr/rss/une.xml",
                summary: "The front page of the Paris afternoon daily."),
            Publication(
                id: "le-figaro", name: "Le Figaro", category: .general,
                site: "https://www.lefigaro.fr", feed: "https://www.lefigaro.fr/rss/figaro_actualites.xml",
                summary: "French and world news from the Paris morning daily."),
            Publication(
                id: "france-24", name: "France 24", category: .general,
                site: "https://www.france24.com/fr", feed: "https://www.france24.com/fr/rss",
                summary: "World news in French, from the public international channel."),
            Publication(
                id: "le-figaro-economie", name: "Le Figaro Économie", category: .business,
                site: "https://www.lefigaro.fr/economie", feed: "https://www.lefigaro.fr/rss/figaro_economie.xml",
                summary: "French companies, jobs and public finances."),
            Publication(
                id: "le-figaro-sport", name: "Le Figaro Sport", category: .sports,
                site: "https://www.lefigaro.fr/sports", feed: "https://www.lefigaro.fr/rss/figaro_sport.xml",
                summary: "Football, rugby, tennis and cycling, as France follows them."),
            Publication(
                id: "le-figaro-culture", name: "Le Figaro Culture", category: .entertainment,
                site: "https://www.lefigaro.fr/culture", feed: "https://www.lefigaro.fr/rss/figaro_culture.xml",
                summary: "Cinema, music, theatre and exhibitions in France."),
        ])

    static let spain: NationalPress = NationalPress(
        country: "es", language: "es",
        publications: [
            Publication(
                id: "el-pais", name: "El País", category: .general,
                site: "https://elpais.com", feed: "https://feeds.elpais.com/mrss-s/pages/ep/site/elpais.com/portada",
                summary: "The front page of the Madrid daily, which also covers Latin America."),
            Publication(
                id: "el-mundo", name: "El Mundo", category: .general,
                site: "https://www.elmundo.es", feed: "https://e00-elmundo.uecdn.es/elmundo/rss/portada.xml",
                summary: "Spanish politics and the day's main stories, from Madrid."),
            Publication(
                id: "expansion", name: "Expansión", category: .business,
                site: "https://www.expansion.com", feed: "https://e00-expansion.uecdn.es/rss/portada.xml",
                summary: "Spain's companies, banks and stock market."),
            Publication(
                id: "xataka", name: "Xataka", category: .technology,
                site: "https://www.xataka.com", feed: "https://www.xataka.com/index.xml",
                summary: "Consumer technology and science, in Spanish."),
        ])

    static let italy: NationalPress = NationalPress(
        country: "it", language: "it",
        publications: [
            Publication(
                id: "ansa", name: "ANSA", category: .general,
                site: "https://www.ansa.it", feed: "https://www.ansa.it/sito/notizie/topnews/topnews_rss.xml",
                summary: "Short bulletins from the Italian news agency."),
            Publication(
                id: "la-repubblica", name: "la Repubblica", category: .general,
                site: "https://www.repubblica.it", feed: "https://www.repubblica.it/rss/homepage/rss2.0.xml",
                summary: "The home page of the Rome daily."),
            Publication(
                id: "il-sole-24-ore", name: "Il Sole 24 Ore", category: .business,
                site: "https://www.ilsole24ore.com", feed: "https://www.ilsole24ore.com/rss/economia.xml",
                summary: "Italy's economy and industry, from the Milan financial daily."),
        ])

    static let russia: NationalPress = NationalPress(
        country: "ru", language: "ru",
        publications: [
            Publication(
                id: "meduza", name: "Meduza", category: .general,
                site: "https://meduza.io", feed: "https://meduza.io/rss/all",
                summary: "Independent reporting on Russia, published from Latvia."),
            Publication(
                id: "bbc-russian", name: "BBC Russian", category: .general,
                site: "https://www.bbc.com/russian", feed: "https://feeds.bbci.co.uk/russian/rss.xml",
                summary: "Russia, its neighbours and the world, from the BBC's Russian service."),
            Publication(
                id: "the-moscow-times", name: "The Moscow Times", category: .general, language: "en",
                site: "https://www.themoscowtimes.com", feed: "https://www.themoscowtimes.com/rss/news",
                summary: "Independent news of Russia, in English."),
            Publication(
                id: "kommersant", name: "Kommersant", category: .business,
                site: "https://www.kommersant.ru", feed: "https://www.kommersant.ru/RSS/main.xml",
                summary: "Business and politics, from the Moscow daily."),
            Publication(
                id: "habr", name: "Habr", category: .technology,
                site: "https://habr.com/ru/news", feed: "https://habr.com/ru/rss/news/",
                summary: "IT news from a Russian-language community of programmers."),
        ])
}
