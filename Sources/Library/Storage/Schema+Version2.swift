extension Schema {
    private static let version2: String = """
        ALTER TABLE texts RENAME COLUMN enclosure TO enclosures;
        ALTER TABLE texts ADD COLUMN comments TEXT;
        ALTER TABLE texts ADD COLUMN base TEXT;
        ALTER TABLE texts ADD COLUMN body_source TEXT;
        UPDATE texts SET enclosures = json_array(json_object('link', enclosures)) WHERE enclosures IS NOT NULL;
        UPDATE saved SET article = json_set(json_remove(article, '$.enclosure'), '$.enclosures', json(iif(
            json_type(article, '$.enclosure') = 'text',
            json_array(json_object('link', json_extract(article, '$.enclosure'))), '[]')))
        WHERE json_valid(article);

        CREATE TABLE logins (feed INTEGER PRIMARY KEY, user TEXT NOT NULL, password TEXT NOT NULL);
        """

    static func migrateToVersion2(_ database: Connection) throws {
        try database.run(script: version2)
    }
}
