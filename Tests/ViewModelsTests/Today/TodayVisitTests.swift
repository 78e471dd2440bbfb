import Foundation
import Testing

@testable import ViewModels

struct TodayVisitTests {
    let start = Date(timeIntervalSince1970: 1_773_561_600)

    @Test(arguments: [(1.0, -24.0), (4, 0), (30, 0), (240, 72), (-48, -72)])
    func aVisitReachesBackToTheLast(hoursLater: Double, since: Double) {
        let visit = TodayVisit(after: TodayVisit(after: nil, at: start), at: start + hoursLater * 3_600)
        #expect(visit.since == start + since * 3_600)
    }

    @Test func beingDoneIsRemembered() {
        let visit = TodayVisit(after: TodayVisit(doneAt: start), at: start + 60)
        #expect((visit.since, visit.doneAt) == (start, start))
    }
}
