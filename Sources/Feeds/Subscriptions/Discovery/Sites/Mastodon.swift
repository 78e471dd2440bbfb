import FoundationEssentials

/// Accounts on Mastodon and its kin. Any host may be one, so nothing here is more than a guess.
enum Mastodon {
    /// The answer of WebFinger, by which a domain says where an account really lives.
    private struct Account: Decodable {
        struct Link: Decodable {
            let rel: String?
            let href: String?
        }

        let links: [Link]

        var profile: WebAddress? {
            links.first { $0.rel == "http://webfinger.net/rel/profile-page" }?.href.flatMap { WebAddress($0) }
        }
    }

    static func lead(to name: String, on server: String) -> FeedLead? {
        guard !name.isEmpty, name.utf8.allSatisfy(\.isUnreserved), !server.contains(where: "/?#@".contains),
            let site = WebAddress("https://" + server)
        else { return nil }
        let question = site.appendingEncodedPath("/.well-known/webfinger")
            .adding(query: ["resource": "acct:\(name)@\(server)"])
        let lookup = FeedLead.lookup(question) { answer in
            guard let profile = (try? JSONDecoder().decode(Account.self, from: answer.body))?.profile else {
                return .deadEnd("\(site.host) does not say where that account is.")
            }
            return lead(fromProfile: profile) ?? .page(profile)
        }
        return .either(lookup, otherwise: .feed(site.appendingEncodedPath("/@\(name).rss")))
    }

    static func lead(from address: WebAddress) -> FeedLead? {
        // A server shows accounts from elsewhere too, and has no feed for them.
        if let pieces = address.segments.first?.pieces(between: "@"), pieces.count == 3, pieces[0].isEmpty {
            return lead(to: pieces[1], on: pieces[2])
        }
        return lead(fromProfile: address)
    }

    private static func lead(fromProfile address: WebAddress) -> FeedLead? {
        let segments = address.segments
        guard let account = segments.first, account.hasPrefix("@"), segments.last?.contains(".") == false else {
            return nil
        }
        let rest = Array(segments.dropFirst())
        let isPost = rest.count == 1 && rest[0].utf8.allSatisfy(\.isDigit)
        let isPart = rest == ["with_replies"] || rest == ["media"] || (rest.count == 2 && rest[0] == "tagged")
        guard rest.isEmpty || isPost || isPart else { return nil }

        let path = (isPart ? segments : [account]).map { "/" + $0.percentEncoded { $0.isUnreserved || $0 == "@" } }
        return address.resolving(path.joined() + ".rss").map { .either(.feed($0), otherwise: .page(address)) }
    }
}
