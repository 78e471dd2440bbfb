import Desktop

/// Hands a note to the user's editor.
@MainActor
package struct NoteEditor {
    let editor: Editor
    let launcher: any Launcher
    let notices: NoticeStore

    /// Returns the text as the editor left it, or nil if it is the same or the editor failed.
    package func edit(_ text: String, lend: UserCommandStore.Lender) -> String? {
        do {
            let edited = try editor.edit(text) { job in
                var outcome: Result<Void, ProgramFailure> = .success(())
                lend { outcome = launcher.runInTerminal(job) }
                return outcome
            }
            return edited == text ? nil : edited
        } catch {
            notices.post(error.message, isFailure: true)
            return nil
        }
    }
}
