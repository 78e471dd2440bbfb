import Feeds
import Library
import Reactive
import Search
import ViewModels

/// Mutes a typed word or the selected story's source, and lists the mutes so that they can be lifted.
@MainActor
struct MuteDialog: DialogPresenter {
    let title: String = "Mute"
    let placeholder: String? = "Type a word to mute, or choose below"
    private let source: String?
    private let model: MutesViewModel
    private let context: ScreenContext

    init(source: String?, context: ScreenContext) {
        self.source = source
        self.context = context
        model = MutesViewModel(services: context.services)
    }

    var changes: AnyPublisher<Void, Never> { model.changes }

    func items(for text: String) -> [DialogItem] {
        let word = text.collapsingSpaces
        let offered: Mute? = word.isEmpty ? source.map(Mute.source) : .word(word)
        let new = [offered].compactMap { $0 }.filter { !model.mutes.contains($0) }
        let search = SearchText(word)
        let existing = model.mutes.filter { search.isEmpty || search.matches($0.name) }
        return new.map { item(for: $0, isMuted: false) } + existing.map { item(for: $0, isMuted: true) }
    }

    private func item(for mute: Mute, isMuted: Bool) -> DialogItem {
        let verb = isMuted ? "Unmute" : "Mute"
        let toggle = Action(verb.lowercased()) {
            model.set(mute, isMuted: !isMuted)
            context.navigator.goBack()
        }
        return DialogItem(id: mute.name, title: Line("\(verb) \(mute.name)")) { $0 == .open ? toggle : nil }
    }
}
