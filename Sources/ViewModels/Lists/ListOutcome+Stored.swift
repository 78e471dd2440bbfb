extension ListOutcome {
    /// The outcome of rows that the library gave, with no service behind them.
    package init(stored rows: [Row]) {
        self.init(rows: rows, credits: [])
    }
}
