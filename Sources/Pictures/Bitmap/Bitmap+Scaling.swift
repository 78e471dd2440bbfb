extension Bitmap {
    /// The whole picture, as large as `bounds` allows.
    package func scaled(toFit bounds: PixelSize) -> Bitmap {
        resized(to: size.fitted(in: bounds))
    }

    /// The picture at exactly `target`, with what does not fit cropped evenly from both sides. Given some `rows` of
    /// that, it makes only those.
    package func scaled(toFill target: PixelSize, rows: Range<Int>? = nil) -> Bitmap {
        guard target != size || (rows ?? 0..<size.height).count < size.height else { return self }
        let ratios = size.ratios(to: target)
        let scale = max(ratios.across, ratios.down)
        return resampled(to: target.nonEmpty, keeping: (ratios.across / scale, ratios.down / scale), rows: rows)
    }

    /// The middle of the picture, enlarged to the same size. A factor of 1 or less changes nothing.
    package func zoomed(by factor: Double) -> Bitmap {
        factor > 1 ? resampled(to: size, keeping: (1 / factor, 1 / factor)) : self
    }

    func resized(to target: PixelSize) -> Bitmap {
        target == size ? self : resampled(to: target, keeping: (1, 1))
    }

    /// Averages down and then across, one row at a time. `part` is the share of each axis to keep, about the middle.
    private func resampled(
        to target: PixelSize, keeping part: (across: Double, down: Double), rows wanted: Range<Int>? = nil
    ) -> Bitmap {
        let columns = Footprint.along(size.width, keeping: part.across, count: target.width)
        let rows = Footprint.along(size.height, keeping: part.down, count: target.height, only: wanted)
        let resultSize = PixelSize(width: columns.count, height: rows.count)
        var result = [UInt8](pixelsFor: resultSize)
        var index = 0
        for row in rows {
            let line = average(of: row)
            for column in columns {
                let sum = column.average(of: line)
                let color = sum.w > 0 ? sum / sum.w : .zero
                result[index] = UInt8(nearest: color.x)
                result[index + 1] = UInt8(nearest: color.y)
                result[index + 2] = UInt8(nearest: color.z)
                result[index + 3] = UInt8(nearest: sum.w)
                index += Self.bytesPerPixel
            }
        }
        return Bitmap(size: resultSize, pixels: result)
    }

    /// Colours are weighted by alpha, or those of clear pixels would bleed into their neighbours.
    private func average(of rows: Footprint) -> [SIMD4<Float>] {
        var line = [SIMD4<Float>](repeating: .zero, count: size.width)
        for (offset, weight) in rows.weights.enumerated() {
            let rowStart = (rows.start + offset) * size.width * 4
            for x in line.indices {
                let index = rowStart + x * 4
                let color = SIMD4(Float(pixels[index]), Float(pixels[index + 1]), Float(pixels[index + 2]), 1)
                line[x] += color * (weight * Float(pixels[index + 3]))
            }
        }
        return line
    }
}

/// The old pixels that a new one covers along one axis, and the share that each has in it.
private struct Footprint {
    var start: Int
    var weights: [Float]

    /// A footprint is never narrower than a pixel, which makes enlarging a linear interpolation.
    static func along(_ length: Int, keeping part: Double, count: Int, only wanted: Range<Int>? = nil) -> [Footprint] {
        let length = Double(length)
        let margin = length * (1 - part) / 2
        let step = length * part / Double(count)
        let reach = max(step, 1) / 2
        return (wanted ?? 0..<count).map { index in
            let middle = margin + (Double(index) + 0.5) * step
            let low = max(middle - reach, 0)
            let high = min(middle + reach, length)
            let covered = Int(low)..<Int(high.rounded(.up))
            let overlaps = covered.map { min(high, Double($0 + 1)) - max(low, Double($0)) }
            return Footprint(start: covered.lowerBound, weights: overlaps.map { Float($0 / (high - low)) })
        }
    }

    func average(of line: [SIMD4<Float>]) -> SIMD4<Float> {
        var sum = SIMD4<Float>.zero
        for offset in weights.indices {
            sum += line[start + offset] * weights[offset]
        }
        return sum
    }
}

extension UInt8 {
    fileprivate init(nearest value: Float) {
        self.init(clamping: Int(value + 0.5))
    }
}
