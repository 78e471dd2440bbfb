import Foundation

extension Duration {
    var timeInterval: TimeInterval {
        self / .seconds(1)
    }

    static func minutes(_ count: Int) -> Duration {
        .seconds(60) * count
    }

    static func hours(_ count: Int) -> Duration {
        .minutes(60) * count
    }

    static func days(_ count: Int) -> Duration {
        .hours(24) * count
    }
}
