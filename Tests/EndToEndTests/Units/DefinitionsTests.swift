import Desktop
import Library
import Search
import Testing

@testable import newsreel

struct DefinitionsTests {
    private static let mistakes: [(text: String, opening: String)] = [
        ("run = a", "line 1: run belongs under [command NAME] or [feed NAME]."),
        ("[comand a]\nkey = B", "line 2: key belongs under [command NAME]."),
        ("[feed a]\nwhen = b", "line 2: when belongs under [rule NAME]."),
        ("[command a]\nrnu = b", "line 2: A command's line sets key, run, input or terminal. Did you mean run?"),
        ("[command]\nrun = b", "line 1: A command needs a name"),
        ("[command a]\nkey = B", "line 1: This command needs run"),
        ("[feed a]\nrun =", "line 2: This feed needs run"),
        ("[feed a]\nrun = b\n[feed A]\nrun = c", "line 3: The feed on line 1 has this name."),
        ("[feed a]\nrun = b {link}", "line 2: There is no item here for {link}"),
        ("[feed a]\nrun = b | c", "line 2: No shell is involved."),
        ("[command a]\nrun = b 'SECRET", "line 2: A quotation mark is not closed."),
        ("[command a]\nrun = {link}", "line 2: The program cannot be a placeholder."),
        (
            "[command a]\nrun = \"echo {link}\"",
            "line 2: The program cannot be a placeholder. Take away the quotation marks round the command."
        ),
        ("[command a]\nrun = b {url}", "line 2: There is no such placeholder."),
        (
            "[command a]\nrun = sh -c \"echo {title}\"",
            "line 2: {title} would make a publisher's text part of a script."
        ),
        ("[command a]\nrun = b\ninput = jsno", "line 3: input takes none, text, markdown or json. Did you mean json?"),
        ("[command a]\nrun = b\nterminal = SECRET", "line 3: terminal takes on or off."),
        ("[command a]\nkey = SECRET\nrun = b", "line 2: [command a] is given a key that is not known."),
        ("[command a]\nkey = s\nrun = b", "line 2: s is the key of both save and [command a]."),
        ("[command a]\nkey = B\nrun = b\n[command b]\nkey = B\nrun = b", "line 5: B is the key of both"),
        ("[command a]\nkey = t\nrun = b\n[keys]\ntag = t", "line 5: t is the key of both tag and [command a]."),
        ("[rule a]\ndo = hide", "line 1: This rule needs when"),
        ("[rule a]\nwhen = \"\"\ndo = hide", "line 2: when has nothing to look for"),
        ("[rule a]\nwhen = is:SECRET\ndo = hide", "line 2: is: takes"),
        ("[rule a]\nwhen = since:SECRET\ndo = hide", "line 2: since: takes"),
        ("[rule a]\nwhen = b\ndo = save, hdie", "line 3: do takes hide, highlight, read, save, tag NAME or run NAME"),
        ("[rule a]\nwhen = b\ndo = hide\ndo = read", "line 4: do has another value on line 3."),
        ("[rule a]\nwhen = b\ndo = tag #later", "line 3: tag needs a name, written without #."),
        ("[rule a]\nwhen = b\ndo = run c", "line 3: run takes the name of a [command NAME] section."),
        ("[rule a]\nwhen = b\ndo = run c\n[command c]\nrun = d\nterminal = yes", "line 3: A rule cannot run"),
    ]

    @Test func readsWhatPeopleType() throws {
        let file = try read(
            """
            [ Rule  night boats ]\r
            When: "night boat" OR author:"o'neil ; co"   # mine\r
            do = Highlight, tag To Read,run Tell Me ; and that is all\r
            country = gb
            [command "tell me"]
            run = "/opt/My Tools/tell" '#news ; {title}' \\# # mine
            input = JSON
            [feed: builds]
            run = 'ci feed'
            """)
        let query = Query(#""night boat" OR author:"o'neil ; co""#)
        let actions: [Rule.Action] = [.highlight, .tag("to-read"), .run("tell me")]
        let tell = CommandTemplate(program: "/opt/My Tools/tell", arguments: ["#news ; {title}", "#"])
        #expect(file.definitions.rules == [Rule(name: "night boats", query: query, actions: actions)])
        #expect(file.definitions.commands == [UserCommand(name: "tell me", template: tell, input: .json)])
        #expect(file.definitions.feeds.map { "\($0.name): \($0.template.program)" } == ["builds: ci feed"])
        #expect(file.values == [.country: "gb"])
    }

    @Test(arguments: ["[command x]", "[feed]", "[rule]", "[feeds]", "[Command line]"])
    func aReleasedFileMayHaveAnyHeading(heading: String) throws {
        let file = try read("\(heading)\nbrowser = \"w3m\"\n\(heading)\nmouse = off")
        #expect(file.values == [.browser: "w3m", .mouse: "off"] && file.definitions.commands.isEmpty)
    }

    @Test(arguments: ["P", "E", "|", "t", "V", "s"])
    func aCommandTakesAKeyThatIsNewOrFree(key: String) throws {
        let file = try read("[command a]\nkey = \(key)\nrun = b\n[keys]\nsave = S")
        let owners = file.keymap.sections.flatMap(\.rows).flatMap(\.commands).filter { $0.keys.contains(key) }
        #expect(owners.map(\.name) == ["[command a]"])
    }

    @Test(arguments: mistakes)
    func namesTheLineOfAMistake(text: String, opening: String) throws {
        let lines = try #require(#expect(throws: Failure.self) { try read(text) }).lines
        #expect(lines.count == 2 && lines.last?.hasPrefix(opening) == true, "\(lines)")
        #expect(!lines.joined().contains("SECRET"))
    }

    @Test func theExamplesInThePrintedDefaultAreValid() throws {
        let lines = DefaultSettings.text.split(separator: "\n").filter { $0.hasPrefix("#   ") }.map { $0.dropFirst() }
        let definitions = try read(lines.joined(separator: "\n")).definitions
        #expect([definitions.commands.count, definitions.rules.count, definitions.feeds.count] == [1, 1, 1])
    }

    private func read(_ text: String) throws -> SettingsFile {
        try SettingsFile(text: text, path: "config.ini")
    }
}
