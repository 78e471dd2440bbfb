/// Something that stays open for as long as any subscriber needs it.
@MainActor
final class SharedConnection {
    private var holders: Int = 0
    private var lifetime: Lifetime = Lifetime()

    /// Counts one more holder. The first runs `open`, with a lifetime that ends when the last has left.
    func hold(during holder: Lifetime, open: (Lifetime) -> Void) {
        guard !holder.hasEnded else { return }
        holders += 1
        holder.onEnd(release)
        if holders == 1 { open(lifetime) }
    }

    private func release() {
        holders -= 1
        guard holders == 0 else { return }
        let ended = lifetime
        lifetime = Lifetime()
        ended.end()
    }
}
