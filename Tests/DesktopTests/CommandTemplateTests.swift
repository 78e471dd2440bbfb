import Testing

@testable import Desktop

struct CommandTemplateTests {
    @Test(arguments: [
        ("add {title}", "-rf x", [" -rf x"]),
        ("add {title}", "-\u{301}x", [" -\u{301}x"]),
        ("add {attachment}{title}", "--help", [" --help"]),
        ("add {attachment}-x", "", [" -x"]),
        ("add --name={title} {attachment}", "-a b", ["--name=-a b", ""]),
        ("add 'New: {title}' {link}", "{link} 'x'", ["New: {link} 'x'", "https://a.example/"]),
        ("add {} '{ \"a\": 1 }' {{title}}", "x", ["{}", "{ \"a\": 1 }", "{x}"]),
        ("sh -c 'echo \"${HOME}$1\" | wc' sh {title}", "$(x)", ["-c", "echo \"${HOME}$1\" | wc", "sh", "$(x)"]),
        ("python3 add.py {title}", "a b", ["add.py", "a b"]),
        ("python3 add.py '{link}: {title}'", "x", ["add.py", "https://a.example/: x"]),
        ("tr '|' {title}", "x", ["|", "x"]),
    ])
    func aValueStaysInsideItsArgument(line: String, title: String, arguments: [String]) throws {
        let values: [CommandTemplate.Placeholder: String] = [
            .title: title, .link: "https://a.example/", .attachment: "",
        ]
        #expect(try CommandTemplate(line).arguments(with: values) == arguments)
    }

    @Test(arguments: [
        "sh -c \"echo {title}\"", "sh -c {title}", "/bin/bash -o pipefail -c x={title}", "env A=1 dash -c -- {title}",
        "python3.11 -c print('{title}')", "awk {title}", "ssh host add {link}", "tmux new-window 'w3m {link}'",
        "anything -e 'echo {title}'", "sh -c 'exec \"$@\"' sh sh -c {title}",
        "tmux display-message {title}", "tmux new-window -d {title}", "screen -X stuff {title}",
        "bash -o pipefail -xc {title}", "vim a.py '+echo {title}'",
    ])
    func aPlaceholderInAScriptIsRefused(line: String) {
        let mistake = #expect(throws: CommandTemplate.Mistake.self) { try CommandTemplate(line) }
        #expect(mistake?.message.contains("part of a script") == true)
    }

    @Test(arguments: ["add {link} >/dev/null", "add {link}|tell", "add {link} 2>&1", "add {link} &"])
    func aShellsSyntaxIsRefused(line: String) {
        let mistake = #expect(throws: CommandTemplate.Mistake.self) { try CommandTemplate(line) }
        #expect(mistake?.message.hasPrefix("No shell is involved") == true)
    }

    @Test(
        arguments: [
            (nil, [:], "mpv --save-position-on-quit --msg-level=all=error --force-media-title={title} --no-video"),
            (
                nil, ["DISPLAY": ":0"],
                "mpv --save-position-on-quit --msg-level=all=error --force-media-title={title} --force-window=immediate"
            ),
            ("vlc --quiet", [:], "vlc --quiet"), ("vlc --open %s", [:], "vlc --open"),
        ] as [(String?, [String: String], String)])
    func thePlayerIsGivenTheAttachmentOnce(command: String?, environment: [String: String], opening: String) throws {
        let template = try Player(command: command, environment: environment).template(forPage: true)
        #expect(([template.program] + template.arguments).joined(separator: " ") == opening + " {attachment}")
    }
}
