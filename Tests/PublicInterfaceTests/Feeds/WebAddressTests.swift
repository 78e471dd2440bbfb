import Feeds
import Foundation
import Testing

struct WebAddressTests {
    private let address: WebAddress

    init() throws {
        address = try #require(WebAddress("https://Quay.example/news/today?page=2"))
    }

    @Test func anAddressHasParts() {
        #expect(address.text == "https://Quay.example/news/today?page=2")
        #expect(address.host == "quay.example" && address.path == "/news/today" && address.query == ["page": "2"])
        let printable: any CustomStringConvertible = address
        #expect(address.description == address.text && printable.description == address.text)
    }

    @Test func onlyTheWebHasAddresses() {
        #expect(WebAddress("mailto:ann@quay.example") == nil && address.resolving("mailto:ann@quay.example") == nil)
    }

    @Test func oneAddressLeadsToAnother() {
        #expect(address.resolving("../sport")?.text == "https://Quay.example/sport")
        let longer = address.adding(query: ["q": "night boat", "since": nil])
        #expect(longer.text == address.text + "&q=night%20boat")
        #expect(isDistinctValue(address, from: longer))
    }

    @Test func anAddressIsCodedAsItsText() throws {
        let json = try JSONEncoder().encode(address)
        #expect(try JSONDecoder().decode(String.self, from: json) == address.text)
        #expect(try JSONDecoder().decode(WebAddress.self, from: json) == address)
    }
}
