import CChafa
import Pictures

/// The two things that chafa is asked to do. The terminal's abilities are never left to it to guess.
enum Chafa {
    /// The block elements that best match each cell, row by row.
    static func mosaic(of bitmap: Bitmap, size: Size, in palette: Graphics.Palette) -> [[Mosaic.Tile]] {
        withCanvas(of: bitmap, size: size) { configuration in
            let symbols = chafa_symbol_map_new()
            defer { chafa_symbol_map_unref(symbols) }
            chafa_symbol_map_add_by_tags(symbols, CHAFA_SYMBOL_TAG_SPACE)
            if palette == .trueColor || palette == .colors256 {
                chafa_symbol_map_add_by_tags(symbols, CHAFA_SYMBOL_TAG_BLOCK)
            } else {
                // A console's font may have no more than the halves, and the shades that mix its few colours.
                chafa_symbol_map_add_by_tags(symbols, CHAFA_SYMBOL_TAG_HALF)
                let shades = chafa_symbol_map_new()
                defer { chafa_symbol_map_unref(shades) }
                chafa_symbol_map_add_by_tags(shades, CHAFA_SYMBOL_TAG_STIPPLE)
                chafa_canvas_config_set_fill_symbol_map(configuration, shades)
            }
            chafa_canvas_config_set_symbol_map(configuration, symbols)
            chafa_canvas_config_set_canvas_mode(configuration, mode(for: palette))
            // Measured in RGB, the nearest of 256 colours to a muted colour is mostly a grey.
            if palette == .colors256 { chafa_canvas_config_set_color_space(configuration, CHAFA_COLOR_SPACE_DIN99D) }
        } read: { canvas in
            (0..<size.height).map { y in
                (0..<size.width).map { x in tile(of: canvas, x: Int32(x), y: Int32(y)) }
            }
        }
    }

    /// A whole sixel sequence. It ends on a whole band of six pixels, as a part of one would spill into the next row.
    static func sixel(of bitmap: Bitmap) -> [UInt8] {
        let height = bitmap.size.height / 6 * 6
        guard height > 0 else { return [] }
        // The picture is one large cell, so that chafa's idea of its size is exact.
        return withCanvas(of: bitmap, height: height, size: Size(width: 1, height: 1)) { configuration in
            chafa_canvas_config_set_cell_geometry(configuration, Int32(bitmap.size.width), Int32(height))
            chafa_canvas_config_set_pixel_mode(configuration, CHAFA_PIXEL_MODE_SIXELS)
            // With 255 colours and no dithering, a sky would be in bands.
            chafa_canvas_config_set_dither_mode(configuration, CHAFA_DITHER_MODE_DIFFUSION)
            chafa_canvas_config_set_dither_grain_size(configuration, 1, 1)
        } read: { canvas in
            // With no terminal named, chafa uses its fallback sequences, which are the ones that include sixel.
            guard let text = chafa_canvas_print(canvas, nil) else { return [] }
            defer { g_string_free(text, 1) }
            var bytes = Array(UnsafeRawBufferPointer(start: text.pointee.str, count: Int(text.pointee.len)))
            // chafa ends by moving down one more band, which could scroll the screen.
            if bytes.suffix(3).elementsEqual("-\u{1B}\\".utf8) { bytes.remove(at: bytes.count - 3) }
            return bytes
        }
    }

    private static func withCanvas<Value>(
        of bitmap: Bitmap, height: Int? = nil, size: Size,
        configure: (OpaquePointer?) -> Void, read: (OpaquePointer?) -> Value
    ) -> Value {
        // This is on a worker already, and chafa would otherwise take every core.
        chafa_set_n_threads(1)
        let configuration = chafa_canvas_config_new()
        defer { chafa_canvas_config_unref(configuration) }
        chafa_canvas_config_set_geometry(configuration, Int32(size.width), Int32(size.height))
        configure(configuration)

        let canvas = chafa_canvas_new(configuration)
        defer { chafa_canvas_unref(canvas) }
        let width = Int32(bitmap.size.width)
        chafa_canvas_draw_all_pixels(
            canvas, CHAFA_PIXEL_RGBA8_UNASSOCIATED, bitmap.pixels, width, Int32(height ?? bitmap.size.height), width * 4
        )
        return read(canvas)
    }

    private static func tile(of canvas: OpaquePointer?, x: Int32, y: Int32) -> Mosaic.Tile {
        var foreground: Int32 = -1
        var background: Int32 = -1
        chafa_canvas_get_raw_colors_at(canvas, x, y, &foreground, &background)
        let character = Unicode.Scalar(chafa_canvas_get_char_at(canvas, x, y)) ?? " "
        return Mosaic.Tile(character: character, foreground: foreground, background: background)
    }

    private static func mode(for palette: Graphics.Palette) -> ChafaCanvasMode {
        switch palette {
        case .trueColor: CHAFA_CANVAS_MODE_TRUECOLOR
        case .colors256: CHAFA_CANVAS_MODE_INDEXED_240  // The first sixteen change with the theme.
        case .colors16: CHAFA_CANVAS_MODE_INDEXED_16
        case .colors8: CHAFA_CANVAS_MODE_INDEXED_8
        }
    }
}
