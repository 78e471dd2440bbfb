import FoundationEssentials

extension HTTPResponse {
    /// The time by the server's clock.
    package var date: Date? {
        headers["Date"].flatMap(Date.init(httpDate:))
    }

    /// For how many more seconds `Cache-Control` says that the answer stays fresh.
    package var maxAge: Int? {
        let directives =
            headers["Cache-Control"]?.lowercased().pieces(between: ",").map { $0.trimmed.cut(at: "=") } ?? []
        guard !directives.contains(where: { $0.before == "no-cache" || $0.before == "no-store" }),
            let lifetime = directives.first(where: { $0.before == "max-age" })?.after.flatMap({ UInt32($0) })
        else { return nil }
        return max(0, Int(lifetime) - Int(headers["Age"].flatMap { UInt32($0) } ?? 0))
    }
}
