import Glibc
import TestSupport

extension ChildProcess {
    func residentMegabytes() throws -> Double { try megabytes("VmRSS") }

    func peakMegabytes() throws -> Double { try megabytes("VmHWM") }

    /// What all its threads have used so far, those that have ended included.
    func processorTime() throws -> Duration {
        var clock = clockid_t()
        var time = timespec()
        guard clock_getcpuclockid(id, &clock) == 0, clock_gettime(clock, &time) == 0 else {
            throw ProgramError("The program's processor time could not be read.")
        }
        return Duration(time)
    }

    private func megabytes(_ field: String) throws -> Double {
        let value = SystemFile("/proc/\(id)/status")[field]
        guard let kilobytes = value.flatMap({ Double($0.prefix(while: \.isNumber)) }) else {
            throw ProgramError("The program's memory could not be read.")
        }
        return kilobytes / 1024
    }
}
