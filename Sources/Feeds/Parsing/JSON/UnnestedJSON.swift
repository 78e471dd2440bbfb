import FoundationEssentials

/// The objects of a JSON document side by side, each with `null` where it held another.
///
/// `JSONDecoder` recurses, and refuses a whole document for one branch that is nested too deeply.
package struct UnnestedJSON {
    package struct Malformed: Error {
        package init() {}
    }

    /// For each object, the index of the object that held it. Objects are in the order in which they open.
    package private(set) var parents: [Int?] = []
    private var objects: [[UInt8]] = []

    /// The objects as one JSON array.
    package var array: Data {
        var bytes = Array("[".utf8)
        for (index, object) in objects.enumerated() {
            if index > 0 { bytes += ",".utf8 }
            bytes += object
        }
        return Data(bytes + "]".utf8)
    }

    package init(_ document: Data) throws(Malformed) {
        var reader = ByteReader([UInt8](document))
        reader.skip(while: \.isSpace)
        guard reader.skip("{") else { throw Malformed() }

        var current: Int? = open(within: nil)
        while let index = current {
            guard !reader.isAtEnd else { throw Malformed() }
            if reader.skip("{") {
                objects[index] += "null".utf8
                current = open(within: index)
            } else if reader.skip("}") {
                objects[index] += "}".utf8
                current = parents[index]
            } else {
                objects[index] += reader.readToBrace()
            }
        }
    }

    private mutating func open(within parent: Int?) -> Int {
        parents.append(parent)
        objects.append(Array("{".utf8))
        return objects.count - 1
    }
}

extension ByteReader {
    /// Stops before the next brace that is not in a string, or else at the end.
    fileprivate mutating func readToBrace() -> ArraySlice<UInt8> {
        var (isInString, isEscaped) = (false, false)
        return read { byte in
            if byte == "\"", !isEscaped { isInString.toggle() }
            isEscaped = byte == "\\" && !isEscaped
            return isInString || (byte != "{" && byte != "}")
        }
    }
}
