import Reactive
import Testing

@testable import ViewModels

@MainActor
struct QueryFieldViewModelTests {
    private let field = QueryFieldViewModel(
        names: Just([
            .source: ["Old Quay", "Quay \"News\"", "Łódź", "***"], .folder: ["Local", "Local/Quay"],
            .tag: ["later"],
        ]))

    @Test(arguments: [
        ("a -s", ["a -source:", "a -since:"]), ("is:", ["is:unread ", "is:read ", "is:saved "]), ("is:saved", []),
        ("source:qu", ["source:\"Quay News\" ", "source:\"Old Quay\" "]), ("(source:\"lod", ["(source:Łódź "]),
        ("folder:local", ["folder:Local/Quay "]), ("tag:", ["tag:later "]), ("tag:\"l\"", []), ("\"s", []),
        ("since:3", ["since:3d ", "since:3h ", "since:3w "]), ("author:", []), ("ferry", []), ("s ", []),
    ])
    func suggestionsFinishTheLastWord(typed: String, finished: [String]) {
        field.text = typed
        #expect(field.suggestions.map(\.text) == finished)
    }

    @Test func partsSayHowEachStretchIsRead() {
        field.text = "a OR -(tag:b \"c d\") is:odd has:"
        let parts = field.parts.map { "\($0.role) \(String(Array(field.text)[$0.range]))" }
        #expect(
            parts == [
                "sign OR", "sign -(", "field tag:", "value b", "value \"c d\"", "sign )", "mistake is:odd",
                "field has:",
            ])
    }

    @Test func onlyAFinishedMistakeIsWarnedOf() {
        field.text = "since:2026-"
        #expect(field.warning == nil)
        field.text = "has:wings"
        #expect(field.warning == "has: takes audio, video or note, not “wings”.")
    }
}
