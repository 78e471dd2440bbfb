/// How many requests a service allows in any minute.
package struct Quota: Sendable {
    static let window: Duration = .minutes(1)

    let requests: Int
    /// What to tell the user when they are spent.
    let message: String
}
