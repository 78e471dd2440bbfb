import FoundationEssentials
import Glibc

/// Puts the pending reports among some into groups, by the method of docs/development/grouping.md.
/// No other report leaves its group.
struct Grouper {
    private static let joiningScore: Float = 0.26
    private static let mergingScore: Float = 0.286
    /// A term that is in half of an outlet's last so many reports, and in at least three, is a habit.
    private static let habitMemory: Int = 20
    /// After a join, so many of the report's other neighbours are tried for a merge.
    private static let mergeCandidates: Int = 6
    /// The latest so many members stand for a larger group, which bounds the cost of comparing it.
    private static let sampleSize: Int = 40

    /// These are in order of date.
    private(set) var reports: [Report]

    private var frequencies: TermFrequencies = TermFrequencies()
    /// The indices of each group's members. A report that is alone is here as a group of one, under its own id.
    private var members: [Int64: [Int]] = [:]
    private var grown: Set<Int64> = []

    /// Returns the reports in order of date, each with its place, and with a new lead where a group has doubled.
    static func group(_ reports: consuming [Report]) -> [Report] {
        var grouper = Grouper(reports: reports)
        grouper.reports.sort { ($0.date, $0.id) < ($1.date, $1.id) }
        grouper.weighPending()
        grouper.placePending()
        grouper.electLeads()
        return grouper.reports
    }

    // MARK: Weighing

    private mutating func weighPending() {
        for report in reports { frequencies.addArticle(with: report.vector.terms) }
        var earlier: [Outlet: [Int]] = [:]
        for index in reports.indices {
            if reports[index].place == .pending {
                reports[index].vector.weigh(by: frequencies)
                markHabits(of: index, after: earlier[reports[index].outlet, default: []].suffix(Self.habitMemory))
            }
            earlier[reports[index].outlet, default: []].append(index)
        }
    }

    private mutating func markHabits(of index: Int, after recent: ArraySlice<Int>) {
        var uses: [UInt32: Int] = [:]
        for other in recent {
            reports[index].vector.forEachTerm(sharedWith: reports[other].vector) { term, _ in
                uses[term.id, default: 0] += 1
            }
        }
        for (place, term) in reports[index].vector.terms.enumerated() {
            let count = uses[term.id, default: 0]
            reports[index].vector.terms[place].isHabit = count >= 3 && 2 * count >= recent.count
        }
    }

    // MARK: Placing

    /// A report that arrives late is compared with the placed ones on both sides of its date.
    private mutating func placePending() {
        let pending = reports.indices.filter { reports[$0].place == .pending }
        for index in reports.indices {
            if let group = group(of: index) { members[group, default: []].append(index) }
        }
        var termIndex = TermIndex(frequencies: frequencies)
        var (first, next) = (0, 0)
        for index in pending {
            let date = reports[index].date
            while reports[first].date < date - Report.window { first += 1 }
            next = max(next, first)
            while next < reports.count, reports[next].date <= date + Report.window {
                if group(of: next) != nil { termIndex.add(reports[next].vector, of: next) }
                next += 1
            }
            place(index, beside: termIndex.reports(like: reports[index].vector, in: first..<next))
            termIndex.add(reports[index].vector, of: index)
        }
    }

    private mutating func place(_ index: Int, beside neighbours: [(report: Int, similarity: Float)]) {
        var links: [Int64: Float] = [:]
        for (other, similarity) in neighbours {
            guard let group = group(of: other) else { continue }
            links[group, default: 0] += reports[index].link(to: reports[other], similarity: similarity)
        }
        let scores = links.map { (group: $0, score: Self.score(sum: $1, pairs: members[$0]?.count ?? 1)) }
        guard let best = scores.min(by: Self.isBetter), best.score >= Self.joiningScore else {
            reports[index].place = .alone
            members[reports[index].id, default: []].append(index)
            return
        }
        add([index], to: best.group)
        let others = scores.sorted(by: Self.isBetter).dropFirst().prefix(Self.mergeCandidates)
        merge(best.group, withBestOf: others.map(\.group))
    }

    /// The older of the two keeps its id.
    private mutating func merge(_ group: Int64, withBestOf others: [Int64]) {
        let scores = others.map { (group: $0, score: score(of: group, with: $0)) }
        guard let best = scores.min(by: Self.isBetter), best.score >= Self.mergingScore else { return }
        let (older, newer) = (min(group, best.group), max(group, best.group))
        add(members.removeValue(forKey: newer) ?? [], to: older)
    }

    private mutating func add(_ newcomers: [Int], to group: Int64) {
        let founders = members[group]?.prefix(1) ?? []
        for index in founders + newcomers { reports[index].place = .group(group) }
        members[group, default: []] += newcomers
        grown.insert(group)
    }

    private func group(of index: Int) -> Int64? {
        switch reports[index].place {
        case .group(let group): group
        case .alone: reports[index].id
        case .pending, .apart: nil
        }
    }

    // MARK: Scoring

    /// The mean link, with a bonus for resting on many pairs. `sampled` is how many of them the sum is of.
    private static func score(sum: Float, pairs: Int, sampled: Int? = nil) -> Float {
        sum / Float(sampled ?? pairs) * powf(Float(min(pairs, 32)), 0.2)
    }

    private static func isBetter(_ one: (group: Int64, score: Float), _ other: (group: Int64, score: Float)) -> Bool {
        (one.score, other.group) > (other.score, one.group)
    }

    private func score(of group: Int64, with other: Int64) -> Float {
        let (own, theirs) = (members[group, default: []], members[other, default: []])
        let (ownSample, theirSample) = (own.suffix(Self.sampleSize), theirs.suffix(Self.sampleSize))
        let sum = ownSample.reduce(0) { $0 + links(from: $1, to: theirSample) }
        return Self.score(sum: sum, pairs: own.count * theirs.count, sampled: ownSample.count * theirSample.count)
    }

    private func links(from index: Int, to others: ArraySlice<Int>) -> Float {
        let report = reports[index]
        return others.reduce(0) { sum, other in
            let similarity = report.vector.similarity(to: reports[other].vector, by: frequencies)
            return sum + report.link(to: reports[other], similarity: similarity)
        }
    }

    // MARK: Leads

    /// The lead is the member most like the others, and the earliest on a tie. It stays until the group has doubled.
    private mutating func electLeads() {
        for group in grown {
            guard let all = members[group], all.allSatisfy({ all.count >= 2 * reports[$0].electedSize }) else {
                continue
            }
            let sample = all.suffix(Self.sampleSize)
            // Rounding keeps the order of a sum from deciding a tie.
            let standings = sample.map { (index: $0, sum: (links(from: $0, to: sample) * 10_000).rounded()) }
            guard let lead = standings.max(by: { ($0.sum, $1.index) < ($1.sum, $0.index) }) else { continue }
            reports[lead.index].electedSize = all.count
        }
    }
}
