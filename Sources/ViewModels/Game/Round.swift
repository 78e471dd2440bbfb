import Feeds
import Pictures
import Providers

/// One picture in play.
package struct GameCard: Sendable {
    package let bitmap: Bitmap
    /// The photo that the card shows, or nil for a picture that was drawn here.
    package let photo: Photo?
    /// An id that is the same for cards that look the same.
    package let id: Int

    /// This reads every pixel, so it belongs on a worker.
    init(_ bitmap: Bitmap, photo: Photo?) {
        self.bitmap = bitmap
        self.photo = photo
        id = bitmap.hashValue
    }
}

/// Four pictures, of which three are the same.
package struct Round: Sendable {
    /// The four slots of the board, numbered across and then down.
    package static let slots: Range<Int> = 0..<4

    let common: GameCard
    let odd: GameCard
    package let oddSlot: Int
    /// How the odd picture was changed, or nil when it is another picture altogether.
    package let alteration: Alteration?

    package subscript(slot: Int) -> GameCard { slot == oddSlot ? odd : common }

    /// The photos to credit, in an order that gives nothing away.
    package var photos: [Photo] {
        [common.photo, odd.photo].compactMap { $0 }.distinct(by: \.id).sorted { $0.id < $1.id }
    }
}

extension Round {
    /// Takes the first alteration that shows on either picture, since a mirror does nothing for a level horizon. When
    /// none does, the second picture is the odd one. The result is nil if even that looks the same.
    init?(_ first: GameCard, _ second: GameCard, alterations: [Alteration], oddSlot: Int, display: GameDisplay) {
        for alteration in alterations {
            for card in [first, second] {
                let changed = alteration.applied(to: card.bitmap)
                guard display.tellsApart(card.bitmap, changed) else { continue }
                self.init(
                    common: card, odd: GameCard(changed, photo: card.photo), oddSlot: oddSlot, alteration: alteration)
                return
            }
        }
        guard display.tellsApart(first.bitmap, second.bitmap) else { return nil }
        self.init(common: first, odd: second, oddSlot: oddSlot, alteration: nil)
    }
}
