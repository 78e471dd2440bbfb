import FoundationEssentials

extension Duration {
    package var timeInterval: TimeInterval {
        self / .seconds(1)
    }

    package static func minutes(_ count: Int) -> Duration {
        .seconds(60) * count
    }

    package static func hours(_ count: Int) -> Duration {
        .minutes(60) * count
    }

    package static func days(_ count: Int) -> Duration {
        .hours(24) * count
    }
}
