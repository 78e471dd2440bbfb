import ViewModels

extension Settings {
    var intervals: PollingIntervals {
        var intervals = PollingIntervals()
        let fields: [Setting: WritableKeyPath<PollingIntervals, Duration?>] = [
            .feedInterval: \.feeds, .storyInterval: \.stories, .weatherInterval: \.weather,
        ]
        for (setting, field) in fields {
            guard let value = self[setting] else { continue }
            intervals[keyPath: field] = Int(value).map { .seconds(60 * $0) }
        }
        return intervals
    }

    var retention: Duration? {
        self[.retention].flatMap { Int($0) }.map { .seconds(86_400 * $0) }
    }
}
