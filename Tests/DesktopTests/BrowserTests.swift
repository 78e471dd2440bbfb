import Feeds
import Testing

@testable import Desktop

struct BrowserTests {
    private static let link: String = "https://harbour.example/a?b=$(c);d"

    private static let commands: [(command: String, words: [String])] = [
        ("echo --new-tab", ["/bin/echo", "--new-tab", link]),
        ("echo --url=%s\t-x", ["/bin/echo", "--url=\(link)", "-x"]),
        (#""/bin/echo" -P 'My work' '%s'"#, ["/bin/echo", "-P", "My work", link]),
        (#"echo a\ b "c \"d\" \e" '' “f g”"#, ["/bin/echo", "a b", #"c "d" \e"#, "", "f g", link]),
        ("~/echo --profile=a:b $HOME;ls", ["/bin/echo", "--profile=a:b", "$HOME;ls", link]),
    ]

    private static let refused: [(command: String?, failure: Browser.Failure)] = [
        (nil, .none), ("absent -x", .cannotStart("absent")), ("echo 'open", .unclosedQuote),
        (#"sh -c "w3m %s""#, .linkInScript),
    ]

    @Test(arguments: commands)
    func aLinkIsOneArgument(command: String, words: [String]) throws {
        let browser = Browser(command: command, environment: ["BROWSER": "true", "PATH": "/bin", "HOME": "/bin"])
        #expect(try browser.resolve().words(opening: #require(WebAddress(Self.link))) == words)
    }

    @Test func theVariableListsBrowsersBetweenUnquotedColons() throws {
        let launch = try Browser(command: nil, environment: ["BROWSER": "absent:echo 'a:b':true", "PATH": "/bin"])
            .resolve()
        #expect(launch == Browser.Launch(path: "/bin/echo", arguments: ["a:b"], needsTerminal: false))
    }

    @Test(arguments: refused)
    func whatCannotBeRunIsNamed(command: String?, failure: Browser.Failure) {
        #expect(throws: failure) { try Browser(command: command, environment: [:]).resolve() }
    }
}
