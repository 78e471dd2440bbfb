import FoundationEssentials

/// A decoder of whole documents, such as `JSONDecoder`.
public protocol TopLevelDecoder {
    associatedtype Input

    /// Reads a value of `type` from `input`.
    func decode<T: Decodable>(_ type: T.Type, from input: Input) throws -> T
}

extension JSONDecoder: TopLevelDecoder {
    public typealias Input = Data
}

extension Publisher {
    /// Decodes each value on the main actor. Give large documents to a `Worker` instead.
    public func decode<Item: Decodable, Decoder: TopLevelDecoder>(
        type: Item.Type,
        decoder: Decoder
    ) -> AnyPublisher<Item, any Error> where Decoder.Input == Output {
        tryMap { try decoder.decode(type, from: $0) }
    }
}
