import Pictures
import Reactive
import ViewModels

/// Turns a frame's placements into sprites, and starts the loading and rendering of those that are not ready.
@MainActor
final class PictureStage {
    private let renditions: RenditionCache
    private var pacer: Pacer
    private var loader: PictureLoader?

    init(worker: any Worker, scheduler: any Scheduler) {
        renditions = RenditionCache(worker: worker)
        pacer = Pacer(scheduler: scheduler)
    }

    /// Fires when a picture has become ready to show.
    var changes: AnyPublisher<Void, Never> { renditions.changes }

    func recordInput() {
        pacer.recordInput()
    }

    /// Reserves the sprites' cells in the frame, and draws a placeholder for each picture that has to wait.
    func prepareSprites(for frame: inout Frame, from loader: PictureLoader, cost: (Sprite) -> Int) -> [Sprite] {
        let plan = frame.pictures
        requestPictures(in: plan, from: loader)

        var ready: [Sprite] = []
        for (index, placement) in plan.placements.enumerated() {
            ready += prepareSprites(
                for: placement, claim: .claim(UInt16(clamping: index)), on: &frame.canvas, graphics: plan.graphics)
        }
        for placement in plan.upcoming {
            prepare(placement, graphics: plan.graphics)
        }
        renditions.endFrame()

        let admission = pacer.admit(ready, cost: cost)
        for sprite in admission.now { frame.canvas.assign(sprite.area, to: .picture) }
        for sprite in admission.later { frame.canvas.drawPlaceholder(in: sprite.area) }
        if let delay = admission.delay { frame.expire(after: delay) }
        return admission.now
    }

    private func requestPictures(in plan: PicturePlan, from loader: PictureLoader) {
        // The sample and the real services each have a loader.
        if loader !== self.loader { self.loader?.setWanted([]) }
        self.loader = loader

        let requests = (plan.placements + plan.upcoming).compactMap { placement -> PictureRequest? in
            guard case .address(let address, let reach) = placement.picture else { return nil }
            return PictureRequest(address: address, size: plan.graphics.pixels(for: placement.room.size), reach: reach)
        }
        loader.setWanted(requests)
    }

    private func state(of placement: Placement, graphics: Graphics) -> PictureState {
        switch placement.picture {
        case .bitmap(let bitmap, _):
            return .loaded(bitmap)
        case .address(let address, let reach):
            let request = PictureRequest(
                address: address, size: graphics.pixels(for: placement.room.size), reach: reach)
            return loader?.state(of: request) ?? .absent
        }
    }

    private func prepareSprites(
        for placement: Placement, claim: Cell.Use, on canvas: inout Canvas, graphics: Graphics
    ) -> [Sprite] {
        switch state(of: placement, graphics: graphics) {
        case .failed:
            return []
        case .absent, .loading:
            for part in canvas.parts(of: placement.room, usedAs: claim) { canvas.drawPlaceholder(in: part) }
            return []
        case .loaded(let bitmap):
            let area = placement.fit.area(for: bitmap.size, in: placement.room, graphics: graphics)
            let visible = graphics.showable(canvas.parts(of: area, usedAs: claim), on: canvas.size)
            let bands = graphics.bands(of: area)
            var sprites: [Sprite] = []
            for part in bands.flatMap({ visible.map($0.intersection) }) where !part.isEmpty {
                let crop = part.relative(to: area)
                let spec = RenditionSpec(placement.picture, size: area.size, showing: crop, graphics: graphics)
                if let rendition = renditions.requestRendition(of: bitmap, by: spec) {
                    sprites.append(Sprite(rendition: rendition, crop: crop.relative(to: spec.crop), area: part))
                } else {
                    canvas.drawPlaceholder(in: part)
                }
            }
            // The bands within a page of the window are the next to scroll into it.
            let reach = canvas.bounds.insetBy(dx: 0, dy: -canvas.size.height)
            for band in bands where bands.count > 1 && !band.intersection(reach).isEmpty {
                prepare(band, of: area, from: bitmap, for: placement, graphics: graphics)
            }
            return sprites
        }
    }

    private func prepare(_ placement: Placement, graphics: Graphics) {
        guard case .loaded(let bitmap) = state(of: placement, graphics: graphics) else { return }
        let area = placement.fit.area(for: bitmap.size, in: placement.room, graphics: graphics)
        for tile in graphics.tiles(of: area) {
            prepare(tile, of: area, from: bitmap, for: placement, graphics: graphics)
        }
    }

    private func prepare(_ part: Rect, of area: Rect, from bitmap: Bitmap, for placement: Placement, graphics: Graphics)
    {
        let spec = RenditionSpec(
            placement.picture, size: area.size, showing: part.relative(to: area), graphics: graphics)
        _ = renditions.requestRendition(of: bitmap, by: spec)
    }
}

extension Canvas {
    fileprivate mutating func drawPlaceholder(in area: Rect) {
        fill(area, with: "░", style: .dim)
    }
}
