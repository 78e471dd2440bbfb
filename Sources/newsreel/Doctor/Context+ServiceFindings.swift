import Feeds
import Providers
import Reactive

extension Context {
    /// The services are all asked at once, and reported in their usual order.
    func serviceFindings() throws(Failure) -> AnyPublisher<[Finding], Never> {
        if let flag = [Parameter.demo, .offline].first(where: invocation.has) {
            return Just([Finding(.note, "all", "Not asked, because of \(flag.name).")]).eraseToAnyPublisher()
        }
        let findings = try wiring.healthCheck().probes.enumerated().map { position, probe in
            finding(of: probe).map { (position: position, finding: $0) }
        }
        return Publishers.MergeMany(findings).collect().map { $0.sorted { $0.position < $1.position }.map(\.finding) }
    }

    private func finding(of probe: HealthCheck.Probe) -> AnyPublisher<Finding, Never> {
        guard let finding = probe.finding else {
            let variable = probe.service.apiKey?.variable ?? "a key"
            return Just(Finding(.note, probe.name, "Not used without \(variable).")).eraseToAnyPublisher()
        }
        let verb = probe.service.apiKey == nil ? "answered with" : "accepted the key, and answered with"
        return finding.results().map { result in
            switch result {
            case .success(let rows): Finding(.good, probe.name, "\(verb) \(rows)")
            case .failure(let error): Finding(.bad, probe.name, explanation(of: error, fetching: "an answer"))
            }
        }
    }
}
