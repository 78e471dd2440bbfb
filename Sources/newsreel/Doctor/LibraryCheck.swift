import Feeds
import FoundationEssentials
import Library
import Reactive

/// Examines the library, without changing it.
@MainActor
struct LibraryCheck {
    let file: URL
    let worker: any Worker

    func run() -> AnyPublisher<(findings: [Finding], account: AccountState?), Never> {
        worker.value { [file] in (LibraryHealth.examine(file), KeptFiles(beside: file)) }
            .map { health, kept in (findings(for: health) + kept.findings, (try? health.get())?.account) }
    }

    private func findings(for health: Result<LibraryHealth?, LibraryError>) -> [Finding] {
        switch health {
        case .success(let health?): [Finding(.good, "file", file.path)] + health.findings
        case .success(nil): [Finding(.note, "file", "There is none yet at \(file.path).")]
        case .failure(let error): [Finding(.bad, "file", error.message)]
        }
    }
}

extension KeptFiles {
    fileprivate var findings: [Finding] {
        let copies = dailyCopies.first.map { Finding(.good, "daily copies", "\(dailyCopies.count), the newest \($0)") }
        let setAside =
            damaged.map { [$0, "It was damaged. Delete it once you miss nothing."] }
            + replaced.map { [$0, "A backup took its place. newsreel restore can bring it back."] }
        return [copies ?? Finding(.note, "daily copies", "There are none yet.")]
            + setAside.map { Finding(.note, "set aside", $0) }
    }
}

extension LibraryHealth {
    fileprivate var findings: [Finding] {
        let upgrade = version < Self.currentVersion ? ", and becomes \(Self.currentVersion) when it is next used" : ""
        let contents = [
            followedFeeds.counting("subscription"), articles.counting("article"), "\(savedArticles.grouped) saved",
        ]
        let failing = "\(failingFeeds.counting("feed")) failed last time. newsreel refresh gives the causes."
        return [
            Finding(.good, "format", "version \(version)\(upgrade)"),
            Finding(.good, "size", "\((bytes / 1024).grouped) KB"),
            Finding(.good, "contents", contents.joined(separator: ", ")),
            Finding(.good, "integrity check", "passed"),
        ] + (failingFeeds > 0 ? [Finding(.note, "subscriptions", failing)] : [])
    }
}
