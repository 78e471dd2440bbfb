import ViewModels

extension Invocation {
    /// Reads each value that a parameter was given, and names the parameter if one is bad.
    func read<Value>(_ parameter: Parameter, as parse: (String) throws(BadValue) -> Value) throws(Failure) -> [Value] {
        do {
            return try arguments[parameter, default: []].map(parse)
        } catch {
            throw .usage("\(parameter.name): \(error.message)", of: command)
        }
    }
}
