import FoundationEssentials
import Glibc
import Reactive

/// The right to sync, which one process has at a time. The system takes it back from a process that is killed.
package final class SyncLock: Sendable {
    private let descriptor: Int32?

    /// Fails if another has the lock. Where there can be no lock file, the library cannot be written to either.
    fileprivate init?(path: String?) {
        let descriptor = path.map { open($0, O_RDWR | O_CREAT | O_CLOEXEC, 0o600) }.flatMap { $0 < 0 ? nil : $0 }
        if let descriptor, flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
            close(descriptor)
            return nil
        }
        self.descriptor = descriptor
    }

    deinit {
        if let descriptor { close(descriptor) }
    }
}

extension Library {
    /// Returns nil if another process is syncing. The lock is given up when it is released.
    package func takeSyncLock() -> SyncLock? {
        SyncLock(path: file?.resolved.deletingLastPathComponent().appending(path: "sync.lock").path)
    }
}
