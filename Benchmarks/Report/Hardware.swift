import Foundation

enum Hardware {
    static var summary: String {
        let machine = ProcessInfo.processInfo
        let processor = SystemFile("/proc/cpuinfo")["model name"] ?? "Unnamed processor"
        let memory = (Double(machine.physicalMemory) / 1_073_741_824).figure
        let system = machine.operatingSystemVersionString
        return "\(processor), \(machine.activeProcessorCount) cores, \(memory) GB, \(system)."
    }
}
