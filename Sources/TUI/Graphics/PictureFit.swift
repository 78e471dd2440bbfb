import Pictures

/// How a picture sits in an area of another shape. It is never stretched.
enum PictureFit {
    /// The whole picture is shown, at the top.
    case fit(Alignment)
    /// The whole picture is shown, in the middle.
    case centered
    /// The picture is cropped to the area.
    case fill

    /// The cells that a picture of this size takes.
    func area(for size: PixelSize, in room: Rect, graphics: Graphics) -> Rect {
        let aspect = Double(size.width) / Double(max(1, size.height))
        let rows = min(room.height, graphics.rows(forColumns: room.width, aspect: aspect))
        let columns = min(room.width, graphics.columns(forRows: rows, aspect: aspect))
        switch self {
        case .fit(let alignment):
            let x = room.x + alignment.offset(spareColumns: room.width - columns)
            return Rect(x: x, y: room.y, width: columns, height: rows)
        case .centered:
            return room.centered(Size(width: columns, height: rows))
        case .fill:
            return room
        }
    }
}
