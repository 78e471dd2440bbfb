import Library
import Reactive

@MainActor
final class FollowingStore {
    init(library: Library, scheduler: any Scheduler) {}
}
