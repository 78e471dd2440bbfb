import Library

/// Says that the library was set aside and what was recovered, which matters too much to pass by in the status line.
@MainActor
struct DamagedLibraryDialog: DialogPresenter {
    let title: String = "Damaged library"
    let loss: LibraryError

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        for paragraph in loss.paragraphs { prose.addParagraph(paragraph) }
        return prose
    }
}
