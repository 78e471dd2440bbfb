import Feeds

extension Frame {
    var picturesAreOn: Bool { pictures.graphics.format != nil }

    /// Whether to reserve room for a picture. Once it has failed, the room is given back.
    func canShow(_ address: WebAddress?) -> Bool {
        pictures.canShow(address)
    }

    /// `aspect` is the picture's width over its height.
    func rows(forColumns columns: Int, aspect: Double) -> Int {
        pictures.graphics.rows(forColumns: columns, aspect: aspect)
    }

    func columns(forRows rows: Int, aspect: Double) -> Int {
        pictures.graphics.columns(forRows: rows, aspect: aspect)
    }

    /// Shows a picture, or a placeholder while it loads. Whatever is drawn there afterwards covers it.
    mutating func draw(_ picture: Picture, in area: Rect, fit: PictureFit, clippedTo clip: Rect? = nil) {
        let visible = area.intersection(clip ?? area).intersection(canvas.bounds)
        guard picturesAreOn, !visible.isEmpty else { return }
        canvas.assign(visible, to: .claim(UInt16(clamping: pictures.placements.count)))
        pictures.placements.append(Placement(picture: picture, room: area, fit: fit))
    }

    /// Gets a picture ready that is likely to be drawn soon.
    mutating func prefetch(_ address: WebAddress, reach: Reach = .publicOnly, size: Size, fit: PictureFit) {
        let room = Rect(x: 0, y: 0, width: size.width, height: size.height)
        guard canShow(address), !room.isEmpty else { return }
        pictures.upcoming.append(Placement(picture: .address(address, reach: reach), room: room, fit: fit))
    }
}
