/// Pages of an invented newspaper.
package enum InventedPage {
    package static let headline: String = "Council approves the harbour plan"

    package static func sentences(_ number: Int) -> String {
        "Part \(number) of the debate ran long into the night. Residents packed the hall and argued about ferries, fares and the old crane."
    }

    package static func paragraphs(_ numbers: ClosedRange<Int>) -> String {
        numbers.map { "<p>\(sentences($0))</p>" }.joined()
    }

    package static func text(_ numbers: ClosedRange<Int>) -> String {
        numbers.map(sentences).joined(separator: "\n\n")
    }

    package static func page(_ body: String, head: String = "") -> String {
        """
        <!DOCTYPE html><html><head>\(head)<title>\(headline) | Harbour Times</title></head><body>
        <div><a href="/">Harbour Times</a> <a href="/news">News</a> <a href="/sport">Sport</a></div>
        \(body)
        <footer><p>Harbour Times is printed on the quay, and every word in it is invented.</p></footer>
        </body></html>
        """
    }
}
