import Library
import ViewModels

extension Navigator {
    func presentEditor(ofFeed feedID: FeedID) {}

    func presentEditor(ofFolder path: [String]) {}
}
