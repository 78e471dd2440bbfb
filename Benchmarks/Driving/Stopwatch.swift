import Glibc
import TestSupport

enum Stopwatch {
    private static let leastRuns: Int = 5
    private static let leastTime: Duration = .milliseconds(500)

    /// On a busy machine, the wall clock would count more interruptions against long work than against short.
    private static var threadTime: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Duration(time)
    }

    /// The median time that the work takes. It returns how much it made, so that giving up early cannot pass for speed.
    static func time(making least: Int, _ work: () throws -> Int) throws -> Duration {
        var times: [Duration] = []
        let end = ContinuousClock.now + leastTime
        while times.count < leastRuns || ContinuousClock.now < end {
            let start = threadTime
            let made = try work()
            times.append(threadTime - start)
            guard made >= least else { throw ProgramError("Timed work made \(made) things, and \(least) were due.") }
        }
        return times.median
    }
}
