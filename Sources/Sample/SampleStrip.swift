import Feeds
import Pictures

/// The comic's picture: four panels of one subject, one above another, which is far too tall to be read whole.
struct SampleStrip: Sendable {
    private static let host: String = "strips.example"
    private static let panel: PixelSize = PixelSize(width: 600, height: 360)
    private static let gutter: Int = 16
    /// These are in the order of the day, for the harbour's palettes.
    private static let seeds: [UInt64] = [1, 2, 0, 6]
    private static let size: PixelSize = PixelSize(
        width: panel.width + 2 * gutter, height: seeds.count * (panel.height + gutter) + gutter)

    private let subject: Scenery.Subject

    /// Fails for any address but a strip's.
    init?(at address: WebAddress) {
        guard address.host == Self.host,
            let subject = Scenery.Subject.allCases.first(where: { address.path == "/\($0.rawValue).jpg" })
        else { return nil }
        self.subject = subject
    }

    /// A strip for an article's body, in HTML.
    static func html(of subject: Scenery.Subject, showing description: String, hoverText: String) -> String {
        """
        <img src="https://\(host)/\(subject.rawValue).jpg" width="\(size.width)" height="\(size.height)"
        alt="\(description)" title="\(hoverText)">
        """
    }

    /// Draws the picture, which is too slow for the main thread.
    func draw() -> SampleDocument {
        let rowLength = Self.panel.width * Bitmap.bytesPerPixel
        let margin = [UInt8](repeating: .max, count: Self.gutter * Bitmap.bytesPerPixel)
        let gap = [UInt8](repeating: .max, count: Self.size.width * margin.count)
        var pixels = gap
        for seed in Self.seeds {
            let scene = Scenery.draw(subject, seed: seed, size: Self.panel).pixels
            for start in stride(from: 0, to: scene.count, by: rowLength) {
                pixels += margin + scene[start..<start + rowLength] + margin
            }
            pixels += gap
        }
        return SampleDocument(contentType: "image/jpeg", data: Bitmap(size: Self.size, pixels: pixels).jpegData())
    }
}
