import Desktop
import TestSupport
import Testing
import ViewModels

@testable import TUI

@MainActor
struct MovieTests {
    private let launcher = PretendLauncher()
    private let user: User

    init() {
        var programs = ProgramSettings()
        programs.launcher = launcher
        programs.player = Player(command: "play", environment: ["PATH": ""])
        user = User(width: 90, height: 40, isSeeded: true, programs: programs)
        user.type("3")
        user.wait()
    }

    @Test func aDirectorLeadsToAnotherMovieAndEscRetracesTheWay() {
        user.press(.enter, .down, .enter)
        #expect(user.sees("Ilse Varnhagen · born") && user.sees("Directing"))
        user.press(.down, .down, .enter)
        #expect(user.sees("Brass at Low Tide") && user.sees("Where to watch"))
        user.press(.escape)
        #expect(user.selected == "Brass at Low Tide")
        user.press(.escape)
        #expect(user.sees("Every map leaves someone out."))
        user.press(.escape)
        #expect(user.sees("[Now playing]"))
    }

    @Test func theNeighboursTakeThePagesPlaceAndTheListFollows() {
        user.press(.enter)
        user.type("K")
        #expect(user.sees("no more"))
        user.type("JJK")
        user.press(.escape)
        #expect(user.sees("[Now playing]") && user.selected == "The Slowest Heist")
    }

    @Test func theNextMovieFollowsOneThatHasLeftItsList() {
        user.press(.left, .down, .down, .enter)
        user.type("m8")
        user.press(.enter)
        #expect(user.sees("Goose of War") && user.sees("you gave it 8/10"))
        user.type("J")
        #expect(user.sees("The Paper Lantern Post"))
    }

    @Test func aGenreAndSimilarMoviesAreAKeyAwayAndOneEscBack() {
        user.press(.enter)
        user.type("F2")
        user.wait()
        #expect(user.sees("genre:history") && user.sees("The Understudy King"))
        user.press(.escape)
        user.type("R")
        #expect(user.sees("Similar to The Cartographer’s Apology"))
        user.press(.escape)
        #expect(user.sees("Every map leaves someone out."))
    }

    @Test func theTrailerGoesToThePlayerFromAListToo() {
        user.type("P")
        #expect(launcher.lines == ["play https://www.youtube.com/watch?v=sample-990000001"])
    }

    @Test func aSeriesLeadsToItsSeasons() {
        user.type("T")
        user.press(.enter)
        #expect(user.sees("S2 E4 Slack Water · on Saturday"))
        user.press(.down, .enter)
        #expect(user.sees("The Night Ferry: Season 2") && user.sees("Dry Dock"))
        user.type("K")
        #expect(user.sees("Headcount"))
        user.press(.escape)
        #expect(user.sees("Creator"))
    }

    @Test func theFormTypesTheQuery() {
        user.type("Fhorror")
        user.press(.down)
        user.type("1990s")
        user.press(.enter)
        user.wait()
        #expect(user.sees("/ genre:horror year:1990s") && user.selected == "The Lodger Pays in Teeth")
    }

    @Test func aDoubtfulRowSaysSoUntilItIsSettled() {
        user.press(.left, .end)
        #expect(user.sees("doubtful: Lost Property (2026)"))
        user.type("e")
        user.press(.enter)
        #expect(!user.sees("doubtful"))
    }

    @Test func todayTellsOfANewEpisode() {
        user.type("0G")
        user.wait()
        user.type("G")
        #expect(user.sees("S2 E3 aired yesterday"))
    }
}
