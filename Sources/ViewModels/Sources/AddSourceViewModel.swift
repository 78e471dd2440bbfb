/// Follows whichever feed is found at a typed address.
package final class AddSourceViewModel: PromptViewModel {
    init(subscriptions: SubscriptionStore) {
        super.init { typed in
            subscriptions.findFeed(at: typed).map { subscriptions.follow($0) }
        }
    }
}
