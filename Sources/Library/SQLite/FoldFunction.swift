import CSQLite
import Search

/// The SQL function `fold(text)`, which gives text as a search sees it. Nothing stored may depend on it, because other
/// programs that open the library do not have it.
enum FoldFunction {
    static func register(with database: OpaquePointer?) -> Int32 {
        let fold: @convention(c) (OpaquePointer?, Int32, UnsafeMutablePointer<OpaquePointer?>?) -> Void = {
            context, _, arguments in
            let start = sqlite3_value_text(arguments?.pointee)
            let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_value_bytes(arguments?.pointee)))
            let folded = FoldedText(String(decoding: bytes, as: UTF8.self)).text
            sqlite3_result_text(context, folded, Int32(clamping: folded.utf8.count), Statement.copyBytes)
        }
        return sqlite3_create_function(database, "fold", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nil, fold, nil, nil)
    }
}
