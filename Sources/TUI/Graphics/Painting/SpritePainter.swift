/// Knows which sprites are on the screen and which pictures the terminal keeps, and sends only what differs.
struct SpritePainter {
    struct Update {
        /// The bytes to send before the text, which may be written where a picture was.
        var erasing: [UInt8] = []
        /// The bytes to send after the text.
        var drawing: [UInt8] = []
        /// The pictures that stay, which the text must not touch.
        var kept: [Rect] = []
    }

    /// The terminal keeps a picture for as long as the program does.
    private struct Upload {
        weak var rendition: Rendition?
    }

    private var shown: [Sprite] = []
    private var uploads: [Int: Upload] = [:]

    /// The bytes of pixels that showing a sprite would send.
    func cost(of sprite: Sprite) -> Int {
        switch sprite.rendition.content {
        case .characters: 0
        case .inline(let bytes): shown.contains(sprite) ? 0 : bytes.count
        case .stored(let bytes, _): uploads[sprite.rendition.id] == nil ? bytes.count : 0
        }
    }

    mutating func update(to sprites: [Sprite]) -> Update {
        var update = Update()
        for sprite in shown where !sprites.contains(sprite) {
            update.erasing += Self.erase(sprite).utf8
        }
        for sprite in sprites {
            if shown.contains(sprite) {
                update.kept.append(sprite.area)
            } else {
                update.drawing += draw(sprite)
            }
        }
        shown = sprites

        for (id, upload) in uploads where upload.rendition == nil {
            update.erasing += Kitty.delete(id: id).utf8
            uploads[id] = nil
        }
        update.erasing = Self.keepingCursor(update.erasing)
        update.drawing = Self.keepingCursor(update.drawing)
        return update
    }

    /// Removes every picture from the screen and from the terminal's memory.
    mutating func clear() -> [UInt8] {
        let bytes = update(to: []).erasing + uploads.keys.sorted().flatMap { Kitty.delete(id: $0).utf8 }
        uploads = [:]
        return bytes
    }

    private mutating func draw(_ sprite: Sprite) -> [UInt8] {
        let (area, crop, id) = (sprite.area, sprite.crop, sprite.rendition.id)
        switch sprite.rendition.content {
        case .characters(let rows, let palette):
            let lines = rows[crop.minY..<crop.maxY].enumerated().map { index, row in
                TerminalCommand.move(to: area.row(index)) + Mosaic.text(for: row[crop.minX..<crop.maxX], in: palette)
            }
            return Array(lines.joined().utf8)
        case .inline(let bytes):
            return Array(TerminalCommand.move(to: area).utf8) + bytes
        case .stored(let bytes, let cellSize):
            let isNew = uploads.updateValue(Upload(rendition: sprite.rendition), forKey: id) == nil
            let placing = Kitty.place(id: id, placement: sprite.placementID, crop: crop, cellSize: cellSize)
            return (isNew ? bytes : []) + (TerminalCommand.move(to: area) + placing).utf8
        }
    }

    private static func erase(_ sprite: Sprite) -> String {
        let area = sprite.area
        switch sprite.rendition.content {
        case .characters:
            // Whatever comes next in these cells, text or picture, writes all of them.
            return ""
        case .inline:
            // Some terminals draw text over an image, and only erasing removes it.
            return (0..<area.height).map { TerminalCommand.erase(area.row($0)) }.joined()
        case .stored:
            return Kitty.remove(id: sprite.rendition.id, placement: sprite.placementID)
        }
    }

    /// ncurses goes on believing in the cursor position and the style that it left.
    private static func keepingCursor(_ bytes: [UInt8]) -> [UInt8] {
        guard !bytes.isEmpty else { return [] }
        let reset = TerminalCommand.resetStyle
        return Array((TerminalCommand.saveCursor + reset).utf8) + bytes + (reset + TerminalCommand.restoreCursor).utf8
    }
}

extension Sprite {
    /// No two sprites start in the same cell.
    fileprivate var placementID: Int { area.y << 16 + area.x + 1 }
}
