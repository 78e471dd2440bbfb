import Foundation
import Testing

@testable import newsreel

struct SettingsFileTests {
    private static let clean: String = "newsapi_key = Ab12\ncountry = gb\nbrowser = wörm --tab\nmouse = off\n"
    private static let meaning: [Setting: String] = [
        .newsAPIKey: "Ab12", .country: "gb", .browser: "wörm --tab", .mouse: "off",
    ]

    private static let spellings: [String] = [
        clean,
        clean.replacingOccurrences(of: "\n", with: "\r\n"),
        clean.replacingOccurrences(of: "\n", with: "\r"),
        "NEWSAPI_KEY=Ab12\nCountry=GB\nBROWSER=wörm --tab\nMouse=No",
        "\n\t NewsAPI key\t=\u{A0}Ab12 \n\n country : uk\nbrowser:  wörm --tab \nmouse = 0\nlanguage =\n",
        "export NEWSAPI_KEY=\"Ab12\"\ncountry = 'gb' # home\nbrowser = “wörm --tab”\n\"mouse\" = \"false\"",
        "# Mine\n[Keys] ; secret\nnewsapi = Ab12 ; old: x\ntmdb = # none yet\n[ rest ]\n" + clean,
    ]

    private static let mistakes: [(text: String, message: String)] = [
        ("\r\n\r\ncontry = gb", "line 3: There is no such setting. Did you mean country?"),
        ("newsapi_kye = SECRET", "line 1: There is no such setting. Did you mean newsapi_key?"),
        ("mouse = of", "line 1: mouse takes on or off. Did you mean off?"),
        ("mouse = onn", "line 1: mouse takes on or off. Did you mean on?"),
        ("country = SECRET", "line 1: country takes a two-letter country code, such as us or gb."),
        ("newsapi_key SECRET", "line 1: Write a setting as newsapi_key = value."),
        ("SECRET", "line 1: Write a setting as name = value."),
        ("tmdb = \"SECRET", "line 1: A quotation mark is not closed."),
        ("tmdb = SECRET\ntmdb = OTHER", "line 2: tmdb_api_key has another value on line 1. Keep one of them."),
    ]

    @Test(arguments: spellings)
    func readsWhatPeopleType(text: String) throws {
        #expect(try SettingsFile(text: text, path: "config.ini").values == Self.meaning)
    }

    @Test(arguments: ["", "\u{FEFF}", "#東京\n", "#— mine\n"])
    func readsEachEncoding(opening: String) throws {
        for encoding in [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian] {
            let data = try #require((opening + Self.clean).data(using: encoding))
            #expect(try SettingsFile(data: data, path: "config.ini").values == Self.meaning)
        }
    }

    @Test func readsLatin1() throws {
        let data = Data("browser = ".utf8) + [0x77, 0xF6, 0x72, 0x6D]
        #expect(try SettingsFile(data: data, path: "config.ini").values == [.browser: "wörm"])
    }

    @Test(arguments: ["\"/opt/My Browser/run\" --tab", "open#1;2", "run --profile=a:b"])
    func keepsMarksThatBelongToAValue(value: String) {
        #expect(SettingsLine("browser = \(value) # mine") == .assignment(name: "browser", value: value))
    }

    @Test(arguments: mistakes)
    func namesTheLineOfAMistake(text: String, message: String) {
        #expect(throws: Failure(["The settings in config.ini need mending.", message])) {
            try SettingsFile(text: text, path: "config.ini")
        }
    }

    @Test(arguments: [
        ("/dev/zero", "/dev/zero is too large for a settings file. The limit is 256 KB."),
        ("/", "The settings in / cannot be read: Is a directory."),
        ("/no/such.ini", "The settings in /no/such.ini cannot be read: No such file or directory."),
    ])
    func refusesWhatIsNotASettingsFile(path: String, message: String) {
        #expect(throws: Failure([message])) { try SettingsFile(path: path, mustExist: true) }
    }
}
