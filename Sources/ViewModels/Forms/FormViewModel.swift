import Reactive
import Search

/// Several fields that are filled in and then submitted together. Each form is a subclass, which lists its `fields` and
/// says in `save` what becomes of their values.
@MainActor
package class FormViewModel: ObservableObject {
    package struct Refusal: Error, Equatable {
        /// The field at fault, if there is one.
        package var field: FormField.ID?
        package var message: String
    }

    package enum State: Equatable {
        case editing, saving, saved
        case refused(Refusal)
    }

    // MARK: Outputs

    package let title: String
    @Published package private(set) var focus: FormField.ID
    @Published package private(set) var state: State = .editing
    @Published private var values: [FormField.ID: String]

    private let initialValues: [FormField.ID: String]
    /// What has been typed in the focused field, which goes on narrowing its suggestions while they are picked.
    private var typed: String = ""
    private let submissions: PassthroughSubject<Void, Never> = PassthroughSubject()
    private var cancellables: Set<AnyCancellable> = []

    init(title: String, values: [FormField.ID: String], focus: FormField.ID) {
        self.title = title
        self.values = values
        self.focus = focus
        initialValues = values

        submissions.map { [unowned self] in attemptToSave() }
            .switchToLatest()
            .sink { [unowned self] new in
                if case .refused(let refusal) = new, let field = refusal.field { setFocus(field) }
                state = new
            }
            .store(in: &cancellables)
    }

    package final subscript(id: FormField.ID) -> String { values[id] ?? "" }

    package final var focusedField: FormField? { fields.first { $0.id == focus } }

    /// The focused field's suggestions that match what has been typed in it.
    package final var suggestions: [String] {
        focusedField?.suggestions.matching(SearchText(typed), by: \.self) ?? []
    }

    // MARK: For subclasses

    /// The fields in order. They may come and go with the values.
    package var fields: [FormField] { [] }

    /// What submitting does, in a word.
    package var verb: String { "save" }

    /// What the user should know before submitting these values.
    package var consequence: String? { nil }

    /// Checks every value before it changes anything, and emits once the change is made.
    func save() throws(Refusal) -> AnyPublisher<Void, Refusal> {
        Just(()).setFailureType(to: Refusal.self)
    }

    final func isChanged(_ id: FormField.ID) -> Bool { self[id] != initialValues[id, default: ""] }

    /// The ids of a field that repeats: those in use, and then an empty one.
    final func repetitions(of label: String) -> [FormField.ID] {
        let filled = values.filter { $0.key.label == label && !$0.value.isEmpty }.keys.map { $0.index + 1 }
        let last = max(filled.max() ?? 0, focus.label == label ? focus.index : 0)
        return (0...last).map { FormField.ID(label, $0) }
    }

    /// Reads a field's value, and blames the field for a bad one.
    final func read<Value>(_ id: FormField.ID, as parse: (String) throws(BadValue) -> Value) throws(Refusal) -> Value {
        do {
            return try parse(self[id])
        } catch {
            throw Refusal(field: id, message: error.message)
        }
    }

    // MARK: Intents

    package func set(_ value: String, for id: FormField.ID) {
        if id == focus { typed = value }
        store(value, for: id)
    }

    package final func setFocus(_ id: FormField.ID) {
        if id != focus { typed = "" }
        focus = id
    }

    package final func moveFocus(by offset: Int) {
        if let next = fields.map(\.id).element(offset, from: focus) { setFocus(next) }
    }

    /// Gives the focused field the next or the previous of its options or suggestions.
    package final func pick(by offset: Int) {
        let offered = (focusedField?.options ?? []) + suggestions
        if let next = offered.element(offset, from: self[focus]) { store(next, for: focus) }
    }

    package final func submit() {
        if state != .saving { submissions.send() }
    }

    private func store(_ value: String, for id: FormField.ID) {
        values[id] = value
        if case .refused = state { state = .editing }
    }

    private func attemptToSave() -> AnyPublisher<State, Never> {
        do {
            return try save().map { State.saved }.catch { Just(State.refused($0)) }.prepend(.saving)
        } catch {
            return Just(State.refused(error)).eraseToAnyPublisher()
        }
    }
}

extension Array where Element: Equatable {
    /// The element so many places from another, going round at the ends. From none it is the first or the last.
    fileprivate func element(_ offset: Int, from start: Element) -> Element? {
        guard let index = firstIndex(of: start) else { return offset < 0 ? last : first }
        return self[(index + offset % count + count) % count]
    }
}
