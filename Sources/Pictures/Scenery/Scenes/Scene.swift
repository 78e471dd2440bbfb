/// One kind of landscape, painted from the back to the front.
protocol Scene {
    /// The kinds of light that suit the scene.
    static var palettes: [Palette] { get }

    var painting: Painting { get }

    init(painting: Painting)

    func paint()
}

extension Scene {
    var palette: Palette { painting.palette }
    var dice: Dice { painting.dice }
    var width: Double { painting.width }
}
