import Reactive

extension Publisher where Failure == newsreel.Failure {
    /// Ends the command with its failure, or once `handle` has dealt with the value.
    func finish(_ handle: @escaping (Output) throws(Failure) -> Void) -> AnyPublisher<ExitStatus, Never> {
        results().map { result in
            do throws(Failure) {
                try handle(result.get())
                return .done
            } catch {
                return .failed(error)
            }
        }
    }
}
