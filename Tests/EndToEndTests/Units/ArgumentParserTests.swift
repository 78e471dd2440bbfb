import Testing

@testable import newsreel

struct ArgumentParserTests {
    private static let movieLists: String = """
        LIST takes now-playing, popular, upcoming, top-rated, trending, featured, new, on-the-air, airing-today, \
        watchlist or seen.
        """

    private static let accepted: [(line: String, meaning: String)] = [
        ("", "newsreel"),
        ("--tab Movies --demo", "newsreel --demo= --tab=movies"),
        ("articles --limit 3", "newsreel articles --limit=3"),
        ("articles --limit=3", "newsreel articles --limit=3"),
        ("--limit 3 --offline articles", "newsreel articles --limit=3 --offline="),
        ("articles --limit 3 --limit 4", "newsreel articles --limit=4"),
        ("--config movies sources", "newsreel sources --config=movies"),
        ("articles --search -word", "newsreel articles --search=-word"),
        ("articles --search=--json", "newsreel articles --search=--json"),
        ("articles --search=a=b", "newsreel articles --search=a=b"),
        ("sources --country UK", "newsreel sources --country=gb"),
        ("movies --json -- Top_Rated", "newsreel movies --json= LIST=top-rated"),
        ("mark Read a - b", "newsreel mark ID=b STATE=read"),
        ("-h", "help for newsreel"),
        ("movies --nonsense --help", "help for newsreel movies"),
        ("help sources", "help for newsreel sources"),
        ("articles --version", "version"),
    ]

    private static let refused: [(line: String, message: String)] = [
        ("artcles", "There is no command \"artcles\". Did you mean articles?"),
        ("mov", "There is no command \"mov\". Did you mean movies?"),
        ("xyzzy", "There is no command \"xyzzy\". Try \(Command.named.map(\.name).alternatives)."),
        ("articles --jsno", "There is no option --jsno. Did you mean --json?"),
        ("articles -json", "There is no option -json. Did you mean --json?"),
        ("articles --until 2d", "There is no option --until."),
        ("--limt 3 articles", "There is no option --limt. Did you mean --limit?"),
        ("--tabb news", "There is no option --tabb. Did you mean --tab?"),
        ("articles --api-key=secret", "There is no option --api-key."),
        ("movies --country gb", "--country goes only with sources."),
        ("articles --tab news", "--tab goes only with the application."),
        (
            "--json",
            "--json goes only with today, articles, sources, movies, hn, weather, photos, account, parse or read."
        ),
        ("--tab moveis", "--tab takes today, news, sources, movies, hn, weather, photos or game. Did you mean movies?"),
        (
            "movies populr",
            movieLists + " Did you mean popular?"
        ),
        ("movies -- --help", movieLists),
        ("articles science", "\"science\" was not expected. Did you mean --category science?"),
        ("articles --search night ferry", "\"ferry\" was not expected. Put quotes round text that has spaces in it."),
        ("articles --search --json", "--search takes some text."),
        ("articles --json=yes", "--json takes no value."),
        ("articles --limit", "--limit takes a whole number from 1 up."),
        ("articles --limit 0", "--limit takes a whole number from 1 up."),
        ("articles --limit -2", "--limit takes a whole number from 1 up."),
        ("articles --limit 99999999999999999999", "--limit takes a whole number from 1 up."),
        ("sources --country france", "--country takes a two-letter country code, such as us or gb."),
        ("articles --json --markdown", "Give only one of --json or --markdown."),
        ("mark raed a", "STATE takes read, unread, saved or unsaved. Did you mean read?"),
        ("tag later a --query b", "Give only one of ID or --query."),
        ("articles --source a --category health", "Give only one of --category or --source."),
    ]

    @Test(arguments: accepted)
    func accepts(line: String, meaning: String) throws {
        #expect(try describe(line) == meaning)
    }

    @Test(arguments: refused)
    func refuses(line: String, message: String) throws {
        let failure = try #require(throws: Failure.self) { try describe(line) }
        #expect(failure.lines.first == message)
        #expect(failure.status == 2)
    }

    /// Options are told from words before the command is known.
    @Test func anOptionTakesAValueWithEveryCommandOrWithNone() {
        let options = Dictionary(grouping: Command.all.flatMap(\.options), by: \.name)
        let inconsistent = options.filter { Set($0.value.map { $0.kind == nil }).count > 1 }
        #expect(inconsistent.isEmpty)
    }

    @Test(arguments: Command.all)
    func helpNamesEveryParameterWithinEightyColumns(command: Command) {
        let text = Help(for: command).text
        let missing = (command.operands + command.options).filter { !text.contains($0.synopsis) }
        let tooLong = text.split(separator: "\n").filter { $0.count > 80 }
        #expect(missing.isEmpty)
        #expect(tooLong.isEmpty)
    }

    private func describe(_ line: String) throws -> String {
        switch try ArgumentParser().parse(line.split(separator: " ").map(String.init)) {
        case .help(let command):
            return "help for \(command.title)"
        case .version:
            return "version"
        case .run(let invocation):
            let values = invocation.values.map { "\($0.key.name)=\($0.value)" }.sorted()
            return ([invocation.command.title] + values).joined(separator: " ")
        }
    }
}
