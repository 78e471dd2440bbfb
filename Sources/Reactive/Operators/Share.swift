extension Publisher {
    /// Serves all subscribers from one subscription, opened by the first and cancelled with the last. Nothing is
    /// replayed.
    public func share() -> AnyPublisher<Output, Failure> {
        let broadcaster = Broadcaster<Output, Failure>()
        let connection = SharedConnection()
        return AnyPublisher { outlet in
            broadcaster.add(outlet)
            connection.hold(during: outlet.lifetime) { lifetime in
                let inlet = Inlet<Output, Failure>(during: lifetime)
                inlet.request(.unlimited)
                inlet.connect(to: self, receiveValue: broadcaster.send, receiveCompletion: broadcaster.complete)
            }
        }
    }
}

/// A publisher that is silent until it is told to start.
@MainActor
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    /// Starts publishing, until the result is cancelled or released.
    func connect() -> any Cancellable
}

extension ConnectablePublisher {
    /// Connects for the first subscriber and disconnects after the last.
    public func autoconnect() -> AnyPublisher<Output, Failure> {
        let connection = SharedConnection()
        return AnyPublisher { outlet in
            outlet.forward(self, receiveCompletion: outlet.complete)
            connection.hold(during: outlet.lifetime) { lifetime in
                lifetime.onEnd(connect().cancel)
            }
        }
    }
}
