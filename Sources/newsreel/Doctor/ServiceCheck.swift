import Providers
import Reactive

/// Reports whether each service answers.
@MainActor
struct ServiceCheck {
    let probes: [HealthCheck.Probe]
    let scheduler: any Scheduler

    /// The services are all asked at once, and reported in their usual order.
    func run() -> AnyPublisher<[Finding], Never> {
        let findings = probes.enumerated().map { position, probe in
            finding(of: probe).map { (position: position, finding: $0) }
        }
        return Publishers.MergeMany(findings).collect().map { $0.sorted { $0.position < $1.position }.map(\.finding) }
    }

    private func finding(of probe: HealthCheck.Probe) -> AnyPublisher<Finding, Never> {
        guard let result = probe.result else {
            let variable = probe.service.apiKey?.variable ?? "a key"
            return Just(Finding(.note, probe.name, "Not used without \(variable).")).eraseToAnyPublisher()
        }
        let verb = probe.service.apiKey == nil ? "answered with" : "accepted the key, and answered with"
        return result.results().map { result in
            switch result {
            case .success(let rows): Finding(.good, probe.name, "\(verb) \(rows)")
            case .failure(let error):
                Finding(
                    .bad, probe.name, error.explanation(fetching: "an answer", isOffline: false, now: scheduler.date))
            }
        }
    }
}
