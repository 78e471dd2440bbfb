/// The user's tags on articles.
struct Tags {
    let database: Connection

    func counts() throws -> [TagCount] {
        try database.rows("SELECT tag, count(*) FROM tags GROUP BY tag ORDER BY tag") {
            TagCount(name: $0.text(), count: $0.count())
        }
    }
}

extension Library {
    /// Reads the tags in use, by name.
    package func tags() -> Call<[TagCount]> {
        read(on: counter) { try Tags(database: $0).counts() }
    }
}
