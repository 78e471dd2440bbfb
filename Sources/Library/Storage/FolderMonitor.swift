import Dispatch
import FoundationEssentials
import Glibc

/// Calls back when a file in a folder is touched. It costs nothing in between.
final class FolderMonitor {
    private let source: any DispatchSourceRead

    init?(_ folder: URL, onTouch: @escaping @MainActor () -> Void) {
        let events = inotify_init1(O_NONBLOCK | O_CLOEXEC)
        guard events >= 0 else { return nil }
        guard inotify_add_watch(events, folder.path, UInt32(IN_ATTRIB)) >= 0 else {
            close(events)
            return nil
        }

        source = DispatchSource.makeReadSource(fileDescriptor: events, queue: .global())
        source.setEventHandler {
            var discarded = [UInt8](repeating: 0, count: 4_096)
            while read(events, &discarded, discarded.count) > 0 {}
            DispatchQueue.main.async { onTouch() }
        }
        source.setCancelHandler { close(events) }
        source.activate()
    }

    deinit {
        source.cancel()
    }
}
