import Feeds

/// A picture and the cells that are reserved for it, whether or not it has loaded.
struct Figure {
    var address: WebAddress
    var size: Size
    var fit: PictureFit
    var reach: Reach = .publicOnly
}

/// What laying out needs to know about pictures: which of them are worth room, and the shape of a cell.
struct FigureRoom: Equatable {
    static let none: FigureRoom = FigureRoom(showable: [], rowsPerColumn: 1, maximumRows: 0, feedHost: nil)

    private let showable: Set<WebAddress>
    /// How many rows a square picture takes for each column of its width.
    private let rowsPerColumn: Double
    private let maximumRows: Int
    /// The host of the feed that named the pictures, if one did.
    private let feedHost: String?

    /// The largest figure that fits in `columns`, or nil if there is nothing to show or too little room to make it out.
    func figure(_ address: WebAddress?, aspect: Double, columns: Int, fit: PictureFit = .fill) -> Figure? {
        guard let address, showable.contains(address) else { return nil }
        let rowsPerColumn = rowsPerColumn / min(max(0.2, aspect), 8)
        let rows = min(maximumRows, Int((Double(columns) * rowsPerColumn).rounded()))
        let width = min(columns, Int((Double(rows) / rowsPerColumn).rounded()))
        let reach = Reach(of: address, namedByFeedOn: feedHost)
        return rows < 3 ? nil : Figure(address: address, size: Size(width: width, height: rows), fit: fit, reach: reach)
    }
}

extension FigureRoom {
    @MainActor
    init(for addresses: [WebAddress?], feedHost: String? = nil, maximumRows: Int, in plan: PicturePlan) {
        showable = Set(addresses.filter(plan.canShow).compactMap { $0 })
        rowsPerColumn = Double(max(1, plan.graphics.rows(forColumns: 200, aspect: 1))) / 200
        self.maximumRows = maximumRows
        self.feedHost = feedHost
    }
}

extension Frame {
    mutating func draw(_ figure: Figure, x: Int, y: Int, clippedTo clip: Rect) {
        let area = Rect(x: x, y: y, width: figure.size.width, height: figure.size.height)
        draw(.address(figure.address, reach: figure.reach), in: area, fit: figure.fit, clippedTo: clip)
    }

    mutating func prefetch(_ figure: Figure?) {
        if let figure { prefetch(figure.address, reach: figure.reach, size: figure.size, fit: figure.fit) }
    }
}
