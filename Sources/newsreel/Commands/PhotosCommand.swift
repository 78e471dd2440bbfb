import FoundationEssentials
import Providers
import Reactive
import ViewModels

extension Command {
    static let photos: Command = Command(
        name: "photos",
        summary: "List photos, or search them by words",
        parameters: [.provider, .search] + Parameter.listing,
        examples: ["--search lighthouse --limit 10", "saved --json"],
        run: listPhotos
    )

    @MainActor
    private static func listPhotos(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let choice = context.invocation[.provider].map { name in
            Photo.Provider(rawValue: name).map(PhotosViewModel.Choice.provider) ?? .saved
        }
        let viewModel = try context.makeContainer().makePhotos(choice, query: context.invocation[.search] ?? "")
        return context.makePrinter(of: "photos", chosenBy: nil).print(viewModel)
    }
}

extension Parameter {
    fileprivate static let provider: Parameter = .operand(
        "FROM", .oneOf(["unsplash", "pixabay", "picsum", "saved"]), "Whose photos")
}

extension Photo: Record {
    var json: JSONObject {
        [
            "title": title, "link": link?.text, "photographer": photographer, "provider": provider.service.name,
            "licence": licence, "image": picture.text,
        ]
    }

    var columns: [String?] { [title, photographer, provider.service.name, licence, link?.text] }

    func card(now: Date) -> Card {
        Card(title: title, facts: [photographer, provider.service.name, licence], link: link)
    }
}
