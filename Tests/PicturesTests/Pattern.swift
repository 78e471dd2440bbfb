import Foundation
import Pictures

/// A drawn picture of four coloured quarters, and what it should decode to.
struct Pattern: Decodable {
    private static let folder: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Patterns")

    var width: Int
    var height: Int
    /// The colours at the middle of the top left, top right, bottom left and bottom right quarters.
    var quadrants: [[Int]]
    var alpha: [Int]?
    var tolerance: Int

    static func all() throws -> [String: Pattern] {
        try JSONDecoder().decode([String: Pattern].self, from: file("expected.json"))
    }

    static func file(_ name: String) throws -> Data {
        try Data(contentsOf: folder.appending(path: name))
    }

    /// The greatest difference in any channel at the four middles.
    func error(in bitmap: Bitmap) -> Int {
        let found = [(1, 1), (3, 1), (1, 3), (3, 3)].flatMap { x, y in
            bitmap.pixel(x: bitmap.size.width * x / 4, y: bitmap.size.height * y / 4)
        }
        let expected = zip(quadrants, alpha ?? [255, 255, 255, 255]).flatMap { $0 + [$1] }
        return zip(found, expected).map { abs(Int($0) - $1) }.max() ?? 0
    }
}
