import FoundationEssentials

extension Frame {
    mutating func makeSpinner() -> Line {
        let phases = Array("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
        let second = now.timeIntervalSince1970
        let phase = Int((second - second.rounded(.down)) * Double(phases.count))
        expire(after: .milliseconds(100))
        return Line(String(phases[phase % phases.count]), style: .accent)
    }
}
