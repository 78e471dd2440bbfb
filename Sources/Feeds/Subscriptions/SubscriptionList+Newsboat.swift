extension SubscriptionList {
    package init(newsboat lines: [NewsboatLine]) {
        self.init(feeds: [])
        add(lines)
        mergeRepeats()
    }

    /// Each line is an address and its tags.
    mutating func add(_ lines: [NewsboatLine]) {
        for line in lines {
            guard let stated = line.words.first else { continue }
            guard let address = WebAddress(subscription: stated) else {
                skipped.append(Skipped(line: line.number, text: line.text, reason: Self.reason(forSkipping: stated)))
                continue
            }
            feeds.append(ListedFeed(address: address, title: line.feedTitle, folders: line.feedFolders))
        }
    }
}
