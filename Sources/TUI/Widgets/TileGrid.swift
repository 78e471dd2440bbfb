import Feeds

/// A row of a list, as a grid shows it.
struct Tile {
    var picture: WebAddress?
    var title: String
    var facts: Line
}

/// Pictures in rows and columns, each over its caption, scrolled by whole rows.
@MainActor
final class TileGrid {
    private static let captionHeight: Int = 2
    private static let gutter: Int = 2

    private var columns: Int = 1
    private var wholeRows: Int = 1
    private var topRow: Int = 0

    /// How far a key command moves the selection, if it does.
    func offset(for command: KeyCommand, count: Int) -> Int? {
        switch command {
        case .left: -1
        case .right: 1
        case .up, .halfPageUp: -columns
        case .down, .halfPageDown: columns
        case .pageUp: -columns * wholeRows
        case .pageDown, .readOn: columns * wholeRows
        case .first: -count
        case .last: count
        default: nil
        }
    }

    func draw(
        count: Int, selection: Int, aspect: Double, in area: Rect, on frame: inout Frame, tile: (Int) -> Tile,
        click: @escaping @MainActor (Int) -> Void
    ) {
        let room = measure(aspect: aspect, in: area, frame: frame)
        let pitch = Size(width: room.width + Self.gutter, height: room.height + Self.captionHeight + 1)
        // A photo can lose its edges, but a poster has its title on one. Its caption may be wider.
        let upright = aspect < 1 ? frame.columns(forRows: room.height, aspect: aspect) : room.width
        let picture = Size(width: min(room.width, upright), height: room.height)
        wholeRows = max(1, (area.height + 1) / pitch.height)
        topRow = min(max(topRow, selection / columns - wholeRows + 1), selection / columns)

        let rowCount = (count + columns - 1) / columns
        let rowsInView = topRow..<min(rowCount, topRow + wholeRows)
        frame.drawScrollbar(showing: rowsInView, of: rowCount, in: frame.rightEdge(beside: area))

        let left = area.x + (area.width - 1 - columns * pitch.width) / 2
        for index in topRow * columns..<min(count, (topRow + wholeRows + 2) * columns) {
            let place = Rect(
                x: left + index % columns * pitch.width, y: area.y + (index / columns - topRow) * pitch.height,
                width: pitch.width, height: pitch.height - 1)
            let tile = tile(index)
            if place.minY < area.maxY {
                draw(
                    tile, isSelected: index == selection, pictureWidth: picture.width, in: place, clippedTo: area,
                    on: &frame)
                frame.onClick(in: place.intersection(area)) { click(index) }
            } else if let address = tile.picture {
                frame.prefetch(address, size: picture, fit: .fill)
            }
        }
    }

    /// Sets the number of columns, so that two rows fit where that leaves a picture worth looking at.
    private func measure(aspect: Double, in area: Rect, frame: Frame) -> Size {
        let room = area.height - Self.captionHeight
        let halved = (area.height - 1) / 2 - Self.captionHeight
        let tallest = aspect < 1 ? 22 : 13
        let height = max(1, halved >= 6 ? min(halved, tallest) : min(room, 12))
        let wanted = max(12, frame.columns(forRows: height, aspect: aspect))
        columns = max(1, (area.width - 1) / (wanted + Self.gutter))
        let width = min(wanted + 2, (area.width - 1) / columns - Self.gutter)
        return Size(width: max(1, width), height: frame.picturesAreOn ? height : 0)
    }

    private func draw(
        _ tile: Tile, isSelected: Bool, pictureWidth: Int, in place: Rect, clippedTo clip: Rect, on frame: inout Frame
    ) {
        var place = place
        place.removeLeft(Self.gutter - 1)
        let bar = place.removeBottom(Self.captionHeight).intersection(clip)
        frame.canvas.draw([Line(tile.title, style: .bold), tile.facts].map { Line(" ") + $0 }, in: bar)
        if isSelected { frame.drawSelection(in: bar) }
        place.removeLeft(1)
        if let address = tile.picture, frame.canShow(address) {
            frame.draw(.address(address), in: place.removeLeft(pictureWidth), fit: .fill, clippedTo: clip)
        } else {
            let middle = place.row(place.height / 2).intersection(clip)
            frame.draw(Line("no picture", style: .dim), in: middle, alignment: .center)
        }
    }
}
