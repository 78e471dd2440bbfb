import Feeds
import Reactive
import ViewModels

@testable import TUI

/// A stage and a painter, with no network behind them.
@MainActor
final class StageBench {
    let scheduler: TestScheduler = TestScheduler()
    private(set) var frame: Frame
    /// What the last frame's pictures sent.
    private(set) var sent: String = ""

    private let loader: PictureLoader
    private let stage: PictureStage
    private var painter: SpritePainter = SpritePainter()

    init() {
        frame = Frame(size: Size(width: 80, height: 24), now: scheduler.date)
        loader = PictureLoader(
            transport: OfflineTransport(), worker: InlineWorker(), scheduler: scheduler, cacheFolder: nil)
        stage = PictureStage(worker: InlineWorker(), scheduler: scheduler)
    }

    func draw(_ format: Graphics.Format, _ view: (inout Frame) -> Void) -> [Sprite] {
        frame = Frame(size: frame.canvas.size, now: scheduler.date)
        frame.pictures = PicturePlan(graphics: Graphics(format: format), hasFailed: loader.hasFailed)
        view(&frame)
        let sprites = stage.prepareSprites(for: &frame, from: loader, cost: painter.cost)
        sent = String(decoding: painter.update(to: sprites).drawing, as: UTF8.self)
        return sprites
    }

    func holdKey() {
        for _ in 0..<3 {
            scheduler.advance(by: .milliseconds(30))
            stage.recordInput()
        }
    }
}
