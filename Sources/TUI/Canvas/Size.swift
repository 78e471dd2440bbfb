/// A number of columns and rows, neither of them negative.
struct Size: Hashable {
    let width: Int
    let height: Int

    init(width: Int, height: Int) {
        self.width = max(0, width)
        self.height = max(0, height)
    }
}
