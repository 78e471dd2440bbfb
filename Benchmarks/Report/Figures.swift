import Foundation

extension Double {
    /// Three significant digits, or the whole number if that has more.
    var figure: String {
        let decimals = magnitude >= 100 ? 0 : magnitude >= 10 ? 1 : 2
        return String(format: "%.\(decimals)f", self)
    }
}

extension Int {
    var withCommas: String {
        self < 1000 ? "\(self)" : (self / 1000).withCommas + String(format: ",%03d", self % 1000)
    }
}

extension Duration {
    var seconds: Double { self / .seconds(1) }

    var figure: String {
        seconds >= 1 ? "\(seconds.figure) s" : "\((seconds * 1000).figure) ms"
    }
}

extension Array where Element: Comparable & AdditiveArithmetic {
    var median: Element { percentile(50) }

    /// By nearest rank, so it is always a value that was measured. Zero when there are none.
    func percentile(_ percent: Int) -> Element {
        isEmpty ? .zero : sorted()[(count * percent + 99) / 100 - 1]
    }
}
