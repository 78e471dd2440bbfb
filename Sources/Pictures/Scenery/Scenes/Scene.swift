/// One kind of landscape, painted from the back to the front.
protocol Scene {
    /// The kinds of light that suit the scene.
    static var palettes: [ScenePalette] { get }

    var painting: Painting { get }

    init(painting: Painting)

    func paint()
}

extension Scene {
    var palette: ScenePalette { painting.palette }
    var random: SeededRandom { painting.random }
    var width: Double { painting.width }
}
