#include <libxml/xmlversion.h>

// The system's ICU headers clash with the copy inside Foundation. Without them, only the closing fields of
// xmlCharEncodingHandler are hidden, and Swift never makes or reads one.
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/tree.h>
