/// A cell's position, counted from zero at the top left.
struct Point: Hashable {
    var x: Int
    var y: Int
}
