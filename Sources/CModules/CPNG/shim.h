#include <png.h>

// Swift cannot import these macros.

static const png_uint_32 png_format_rgba = PNG_FORMAT_RGBA;

/// The most bytes that the image can take as a file.
static inline png_alloc_size_t png_image_file_size_limit(const png_image *image) {
    return PNG_IMAGE_PNG_SIZE_MAX(*image);
}
