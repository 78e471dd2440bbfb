/// The colours of one kind of light, from the top of the sky to the nearest ground.
struct ScenePalette {
    static let sunset: ScenePalette = ScenePalette(
        0x2B2D6E, 0xD9587B, 0xFFC069, sun: 0xFFF1C2, far: 0xB0567F, near: 0x1F1638)
    static let dawn: ScenePalette = ScenePalette(
        0x5C86C4, 0xE9B5C4, 0xFFE3B8, sun: 0xFFFBEA, far: 0x9A94C4, near: 0x232B54)
    static let noon: ScenePalette = ScenePalette(
        0x1F78C8, 0x74BFE8, 0xE2F4F2, sun: 0xFFFDF0, far: 0x76AECB, near: 0x0F3550)
    static let ember: ScenePalette = ScenePalette(
        0x8A2346, 0xEE6A3C, 0xFFD27A, sun: 0xFFF6D6, far: 0xD6603F, near: 0x34102A)
    static let lagoon: ScenePalette = ScenePalette(
        0x0F5C73, 0x56B3A6, 0xF8E9AE, sun: 0xFFFBE0, far: 0x5AA596, near: 0x08262F)
    static let meadow: ScenePalette = ScenePalette(
        0x3C93D1, 0x9FD6E4, 0xFDF3CF, sun: 0xFFFEF2, far: 0xA9CF7C, near: 0x17503A)
    static let harvest: ScenePalette = ScenePalette(
        0x4A7FA8, 0xF0C48E, 0xFFEDBE, sun: 0xFFFDF0, far: 0xE5AC55, near: 0x5A2A22)
    static let sand: ScenePalette = ScenePalette(
        0x166F9E, 0x72BCC9, 0xFBE6BF, sun: 0xFFFDF0, far: 0xF2B36B, near: 0x7A2E26)
    static let dusk: ScenePalette = ScenePalette(
        0x141447, 0x63348C, 0xF58B7C, sun: 0xFFEFD9, far: 0x74468F, near: 0x120E2C, isDark: true)
    static let midnight: ScenePalette = ScenePalette(
        0x060B26, 0x142C5C, 0x3F7399, sun: 0xF2F6FF, far: 0x2A4F7D, near: 0x050A1A, isDark: true)

    let zenith: Paint
    let sky: Paint
    let horizon: Paint
    let sun: Paint
    let far: Paint
    let near: Paint
    /// Whether the stars are out and the lamps are lit.
    let isDark: Bool

    private init(_ zenith: Int, _ sky: Int, _ horizon: Int, sun: Int, far: Int, near: Int, isDark: Bool = false) {
        self.zenith = Paint(zenith)
        self.sky = Paint(sky)
        self.horizon = Paint(horizon)
        self.sun = Paint(sun)
        self.far = Paint(far)
        self.near = Paint(near)
        self.isDark = isDark
    }

    /// The ground's colour, from 0 in the far haze to 1 close by.
    func ground(_ nearness: Double) -> Paint {
        far.mixed(with: near, nearness)
    }

    /// A thing's own colour as it looks in this light.
    func lit(_ paint: Paint) -> Paint {
        paint.mixed(with: horizon, 0.15).mixed(with: far, isDark ? 0.45 : 0.08)
    }
}
