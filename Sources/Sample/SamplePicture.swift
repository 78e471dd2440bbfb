import Feeds
import Pictures

/// The picture that the sample serves at an address. A path such as `/harbour/5.jpg` names a subject and a seed, and
/// any other path stands for a seed of its own.
struct SamplePicture: Sendable {
    static let host: String = "pictures.example"

    private static let sizes: [String: PixelSize] = [
        host: PixelSize(width: 800, height: 450),
        "image.tmdb.org": PixelSize(width: 342, height: 513),
        SamplePicsum.host: PixelSize(width: 900, height: 600),
    ]

    private let subject: Scenery.Subject?
    private let seed: UInt64
    private let size: PixelSize

    /// Fails for an address that is not on a picture host.
    init?(at address: WebAddress) {
        guard let size = Self.sizes[address.host], address.path != SamplePicsum.listPath else { return nil }
        // Picsum's paths go on, after the photo's number, to name a size.
        let path = address.path.split(separator: "/").prefix(address.host == SamplePicsum.host ? 2 : .max)
        let number = path.last.flatMap { name in UInt64(name.prefix { $0 != "." }) }
        self.size = size
        subject = path.first.flatMap { Scenery.Subject(rawValue: String($0)) }
        seed = number ?? address.path.utf8.reduce(0) { $0 &* 31 &+ UInt64($1) }
    }

    static func link(to subject: Scenery.Subject, seed: UInt64) -> String {
        "https://\(host)/\(subject.rawValue)/\(seed).jpg"
    }

    /// Draws the picture, which is too slow for the main thread.
    func draw() -> SampleDocument {
        let bitmap = subject.map { Scenery.draw($0, seed: seed, size: size) } ?? Scenery.draw(seed: seed, size: size)
        return SampleDocument(contentType: "image/jpeg", data: bitmap.jpegData())
    }
}
