/// What is wrong with one line of the settings file.
struct LineMistake: Error {
    let line: Int
    let message: String
}
