import Foundation
import TestSupport

extension Program.Outcome {
    var lines: [String] { output.split(separator: "\n").map(String.init) }

    /// One member of each object that `--json` printed, as read by another parser than newsreel's own.
    func strings(_ member: String) throws -> [String] {
        let rows = try JSONSerialization.jsonObject(with: Data(output.utf8)) as? [[String: Any]]
        return (rows ?? []).compactMap { $0[member] as? String }
    }
}
