import Glibc

/// Why a program under test could not be run, or did not do what was awaited.
package struct ProgramError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }

    init(failedTo action: String, code: Int32 = errno) {
        description = "Could not \(action): \(String(cString: strerror(code)))."
    }
}
