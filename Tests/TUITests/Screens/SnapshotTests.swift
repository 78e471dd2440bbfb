import Testing

@testable import TUI

@MainActor
struct SnapshotTests {
    nonisolated static let scenes: [(name: String, keys: String)] = [
        ("news", ""), ("reader", "\n"), ("no-match", "/xyzzy"), ("help", "?"), ("sources", "2"), ("source", "2\n"),
        ("movies", "3"), ("movie", "3\n"), ("movie-filter", "3F"), ("series", "3T\n"), ("person", "3\nj\n"),
    ]

    @Test(arguments: [(200, 55), (120, 36), (80, 24)])
    func following(width: Int, height: Int) throws {
        let user = User(width: width, height: height, isSeeded: true)
        user.wait()
        try expectSnapshot(user.screen, named: "following-\(width)x\(height)")
    }

    @Test(arguments: scenes, [(120, 36), (80, 24)])
    func screen(scene: (name: String, keys: String), size: (width: Int, height: Int)) throws {
        let user = User(width: size.width, height: size.height)
        for character in scene.keys { user.press(character == "\n" ? .enter : .character(character)) }
        user.wait()
        try expectSnapshot(user.screen, named: "\(scene.name)-\(size.width)x\(size.height)")
    }
}
