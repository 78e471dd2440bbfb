extension SampleSource {
    static let all: [SampleSource] = [
        harbourLantern, morningHeron, farMeridian, tallyAndTide, smallChange, thirdRow,
        steadyPulse, errorBars, deepField, lateWhistle, offByOne, fluxAndTweezers,
    ]

    static let harbourLantern: SampleSource = SampleSource(
        id: "harbour-lantern", name: "Harbour Lantern", category: .general,
        summary: "Council, courts and tide tables from Port Ansel, where it has attended every meeting since 1871.")

    static let morningHeron: SampleSource = SampleSource(
        id: "morning-heron", name: "The Morning Heron", category: .general,
        summary: "A national daily that stands very still until it is sure of a story.")

    static let farMeridian: SampleSource = SampleSource(
        id: "far-meridian", name: "Far Meridian", category: .general,
        summary: "World news from correspondents who live there, now and then in the language they live in.")

    static let tallyAndTide: SampleSource = SampleSource(
        id: "tally-and-tide", name: "Tally & Tide", category: .business,
        summary: "Markets, trade and shipping, reported by people who read the footnotes first.")

    static let smallChange: SampleSource = SampleSource(
        id: "small-change", name: "Small Change", category: .business,
        summary: "Work and money as they look from firms whose whole staff fits round one table.")

    static let thirdRow: SampleSource = SampleSource(
        id: "third-row", name: "Third Row Centre", category: .entertainment,
        summary: "Film, music, books and the stage. Its critics buy their own tickets and stay for the credits.")

    static let steadyPulse: SampleSource = SampleSource(
        id: "steady-pulse", name: "Steady Pulse", category: .health,
        summary: "Health news in a calm voice, with the size of the study in every report.")

    static let errorBars: SampleSource = SampleSource(
        id: "error-bars", name: "Error Bars", category: .science,
        summary: "What researchers found this week, and how sure they are.")

    static let deepField: SampleSource = SampleSource(
        id: "deep-field", name: "Deep Field Notes", category: .science,
        summary: "Dispatches from telescopes, ice sheets and sea floors, filed when the signal allows.")

    static let lateWhistle: SampleSource = SampleSource(
        id: "late-whistle", name: "The Late Whistle", category: .sports,
        summary: "Scores and long reads from every division, with a soft spot for the lowest.")

    static let offByOne: SampleSource = SampleSource(
        id: "off-by-one", name: "Off by One", category: .technology,
        summary: "Software and the people who keep it running. Out eight days a week, counting from zero.")

    static let fluxAndTweezers: SampleSource = SampleSource(
        id: "flux-and-tweezers", name: "Flux & Tweezers", category: .technology,
        summary: "Hardware reviews that begin by taking the back off.")
}
