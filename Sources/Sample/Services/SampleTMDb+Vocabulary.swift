extension SampleTMDb {
    /// A request for details names no country: TMDb answers for all, and the client picks its own.
    static let countries: [Substring] = """
        AE AR AT AU BE BG BR CA CH CL CN CO CZ DE DK EE EG ES FI FR GB GR HK HR HU ID IE IL IN IS IT JP \
        KE KR LT LV MA MX MY NG NL NO NZ PE PH PK PL PT RO RS RU SA SE SG SI SK TH TR TW UA US VE VN ZA
        """.split(separator: " ")
}

extension SampleMovie.Genre {
    var tmdbID: Int {
        switch self {
        case .action: 28
        case .adventure: 12
        case .animation: 16
        case .comedy: 35
        case .crime: 80
        case .documentary: 99
        case .drama: 18
        case .family: 10751
        case .fantasy: 14
        case .history: 36
        case .horror: 27
        case .music: 10402
        case .mystery: 9648
        case .romance: 10749
        case .scienceFiction: 878
        case .thriller: 53
        case .western: 37
        }
    }
}

extension SampleMovie.Offer {
    var tmdbName: String {
        switch self {
        case .stream: "flatrate"
        case .free: "free"
        case .rent: "rent"
        case .buy: "buy"
        }
    }
}

extension SampleMovie.Shop {
    var tmdbID: Int { Self.allCases.prefix { $0 != self }.count + 1 }
}
