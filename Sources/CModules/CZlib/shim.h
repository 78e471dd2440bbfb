#define ZLIB_CONST
#include <zlib.h>

// `inflateInit2` is a macro, which Swift cannot call. Adding 32 accepts both the gzip and the zlib header.
static inline int czlib_begin_inflating(z_stream *stream) {
    return inflateInit2(stream, MAX_WBITS + 32);
}
