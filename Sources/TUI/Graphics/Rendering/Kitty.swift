import Pictures

/// The commands of kitty's graphics protocol. With `q=2`, none of them is answered.
enum Kitty {
    /// Asks whether a one-pixel image would be accepted. The answer has `queryID`.
    static let query: String = command("a=q,i=\(queryID),s=1,v=1,f=24,t=d;AAAA")
    static let queryID: Int = 31

    private static let chunkLength: Int = 4096

    /// Gives the terminal a picture to keep, without showing it.
    static func transmit(_ bitmap: Bitmap, id: Int) -> [UInt8] {
        let payload = Array(bitmap.pngData().base64EncodedData())
        var bytes: [UInt8] = []
        for start in stride(from: 0, to: payload.count, by: chunkLength) {
            let end = min(start + chunkLength, payload.count)
            let header = start == 0 ? "a=t,f=100,i=\(id)," : ""
            bytes += "\u{1B}_G\(header)q=2,m=\(end < payload.count ? 1 : 0);".utf8
            bytes += payload[start..<end]
            bytes += "\u{1B}\\".utf8
        }
        return bytes
    }

    /// Shows some cells of a kept picture at the cursor, which stays where it is.
    static func place(id: Int, placement: Int, crop: Rect, cellSize cell: PixelSize) -> String {
        let origin = "x=\(crop.x * cell.width),y=\(crop.y * cell.height)"
        let extent = "w=\(crop.width * cell.width),h=\(crop.height * cell.height)"
        return command("a=p,i=\(id),p=\(placement),\(origin),\(extent),c=\(crop.width),r=\(crop.height),C=1,q=2")
    }

    /// Takes a placement off the screen, and keeps its picture.
    static func remove(id: Int, placement: Int) -> String {
        command("a=d,d=i,i=\(id),p=\(placement),q=2")
    }

    /// Frees a picture, with any placements.
    static func delete(id: Int) -> String {
        command("a=d,d=I,i=\(id),q=2")
    }

    private static func command(_ body: String) -> String {
        "\u{1B}_G\(body)\u{1B}\\"
    }
}
