import Reactive

/// Notifies lists of the commits of other processes.
@MainActor
final class ExternalChangeObserver {
    private let notifier: ChangeNotifier
    private let readVersion: () -> Library.Call<Int64?>?
    private var monitor: FolderMonitor?
    private var version: Int64?

    init(file: LibraryFile, notifier: ChangeNotifier, readVersion: @escaping () -> Library.Call<Int64?>?) {
        self.notifier = notifier
        self.readVersion = readVersion
        // The first reading makes the folder. The second catches a commit made before the monitor started.
        readVersion()?.runToEnd { [weak self] result in
            guard let self else { return }
            version = try? result.get()
            monitor = FolderMonitor(file.resolved.deletingLastPathComponent()) { [weak self] in self?.check() }
            check()
        }
    }

    private func check() {
        guard version != nil else { return }
        readVersion()?.runToEnd { [weak self] result in
            guard let self, let latest = try? result.get(), latest != version else { return }
            version = latest
            notifier.notifySoon()
        }
    }
}
