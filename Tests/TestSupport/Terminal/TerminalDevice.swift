import Glibc

/// The two ends of a pty. The program's end is held open too, so that its settings outlast the program.
@MainActor
package final class TerminalDevice {
    /// Where the program opens its end.
    package let path: String
    private var master: Int32
    private let slave: Int32

    package init() throws {
        var master: Int32 = -1
        var slave: Int32 = -1
        guard openpty(&master, &slave, nil, nil, nil) == 0, let name = ttyname(slave) else {
            throw ProgramError(failedTo: "open a pseudo-terminal")
        }
        for descriptor in [master, slave] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        _ = fcntl(master, F_SETFL, O_NONBLOCK)
        path = String(cString: name)
        self.master = master
        self.slave = slave
    }

    deinit {
        if master >= 0 { close(master) }
        close(slave)
    }

    /// The input, output, control and local flags of termios.
    var settings: [tcflag_t] {
        var settings = termios()
        tcgetattr(slave, &settings)
        return [settings.c_iflag, settings.c_oflag, settings.c_cflag, settings.c_lflag]
    }

    /// The process group in the foreground, if there is one.
    var foregroundGroup: pid_t? {
        let group = tcgetpgrp(master)
        return group > 0 ? group : nil
    }

    package func resize(columns: Int, rows: Int) {
        var size = winsize(ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
        _ = ioctl(master, UInt(TIOCSWINSZ), &size)
    }

    /// Returns how many of the bytes there was room for.
    package func write(_ bytes: [UInt8]) -> Int {
        max(0, Glibc.write(master, bytes, bytes.count))
    }

    /// Blocks until there is something to read, and returns whether that came in time.
    package func awaitOutput(within timeout: Duration) -> Bool {
        var request = pollfd(fd: master, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, Int32(max(0, timeout / .milliseconds(1)).rounded(.up))) > 0
    }

    /// What the program has written since the last call.
    package func read() -> [UInt8] {
        var bytes: [UInt8] = []
        var buffer = [UInt8](repeating: 0, count: 4096)
        while case let count = Glibc.read(master, &buffer, buffer.count), count > 0 {
            bytes += buffer.prefix(count)
        }
        return bytes
    }

    func stopOutput() {
        tcflow(slave, TCOOFF)
    }

    func hangUp() {
        if master >= 0 { close(master) }
        master = -1
    }
}
