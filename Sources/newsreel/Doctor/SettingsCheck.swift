import Desktop
import Glibc

/// Reports the settings in force, and where each comes from.
@MainActor
struct SettingsCheck {
    private static let proxyVariables: [String] = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"]

    let settings: Settings
    /// What is wrong with the settings file, if anything.
    let failure: Failure?
    let path: String
    let apiKeyFile: String
    let browser: Browser
    let environment: [String: String]

    func run() -> [Finding] {
        let values = Setting.all.compactMap(finding(for:))
        let programs = ProgramsCheck(settings: settings, environment: environment).run()
        return fileFindings + values + [browserFinding] + programs + [proxyFinding].compactMap { $0 }
    }

    private var fileFindings: [Finding] {
        if let failure { return [Finding(.bad, "file", failure.lines)] }
        var status = stat()
        guard stat(path, &status) == 0 else {
            return [Finding(.note, "file", ["There is none at \(path).", "newsreel config prints one to start from."])]
        }
        let holdsAPIKeys = Setting.all.contains { $0.isSecret && settings.origin(of: $0) == .file }
        let isExposed = holdsAPIKeys && status.st_mode & (S_IRGRP | S_IROTH) != 0
        let warning = Finding(.note, "permissions", "Others may read the keys in that file: chmod 600 it.")
        return [Finding(.good, "file", path)] + (isExposed ? [warning] : [])
    }

    /// An API key's value is never shown, since this output is what people paste into a bug report.
    private func finding(for setting: Setting) -> Finding? {
        guard let value = settings[setting], let origin = settings.origin(of: setting) else {
            let implied: [Setting: String] = [.country: settings.region.country, .language: settings.region.language]
            return implied[setting].map { Finding(.good, setting.name, "\($0), by default") }
        }
        let place =
            switch origin {
            case .environment: setting.variable
            case .pasted: apiKeyFile
            case .file: "the file"
            }
        return Finding(.good, setting.name, "\(setting.isSecret ? "set" : value), from \(place)")
    }

    private var browserFinding: Finding {
        do {
            let launch = try browser.resolve()
            return Finding(.good, "links", "open in \(launch.path)\(launch.needsTerminal ? ", in this terminal" : "")")
        } catch {
            return Finding(settings[.browser] == nil ? .note : .bad, "links", "\(error), so links are copied.")
        }
    }

    /// This gives names alone, since a proxy's address can hold a password.
    private var proxyFinding: Finding? {
        let names = Self.proxyVariables.flatMap { [$0, $0.uppercased()] }.filter { environment[$0]?.isEmpty == false }
        return names.isEmpty ? nil : Finding(.note, "proxy", "from \(names.joined(separator: ", "))")
    }
}
