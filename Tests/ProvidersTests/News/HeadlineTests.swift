import Testing

@testable import Providers

struct HeadlineTests {
    @Test(arguments: [
        ("Ferry returns - Harbour Times", "Harbour Times", "Ferry returns"),
        ("Ferry returns - Harbour Times", "The Harbour Times", "Ferry returns"),
        ("Ferry - live - HCJ", "The Harbour City Journal", "Ferry - live"),
        ("Ferry returns - KHB News", "KHB.com", "Ferry returns"),
        ("Ferry returns - Quay Post", "Parent Company", "Ferry returns"),
        ("Ferry returns - Quay - 港", "Quay - 港", "Ferry returns"),
        ("Ferry returns - what we know", "Harbour Times", "Ferry returns - what we know"),
        ("Rovers 2 - 1 United", "Harbour Times", "Rovers 2 - 1 United"),
    ])
    func dropsOnlyThePublisher(title: String, publisher: String, expected: String) {
        #expect(Headline.removingPublisher(from: title, named: publisher, host: "www.quaypost.example") == expected)
    }
}
