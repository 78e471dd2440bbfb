import Reactive

extension Publisher where Failure == newsreel.Failure {
    /// Ends the command with its failure, or once `finish` has dealt with the value.
    func ending(_ finish: @escaping (Output) throws(Failure) -> Void) -> AnyPublisher<ExitStatus, Never> {
        results().map { result in
            do throws(Failure) {
                try finish(result.get())
                return .done
            } catch {
                return .failed(error)
            }
        }
    }
}
