/// The words that say nothing of an event, in the catalogue's languages.
///
/// Vietnamese has no list, because most of its common syllables are also halves of telling words.
enum StopWords {
    static let english: Set<String> = set(
        of: """
            a an the this that these those all any both each more most some such other no not only one
            i me my we our you your he him his she her it its they them their who what which when where why how
            am is are was were be been being has have had do does did can could will would should say says said
            about after against at before between by during for from in into of off on out over through to under
            until up with and as because but if or so than then while
            again also here there just new now once too very
            """)

    /// These are words of no English headline, so they show that a text is in another language.
    static let foreign: Set<String> = set(
        of: """
            les des une est dans pour sur avec par qui que aux ses sont ont pas cette ces leur après été être selon
            der das und ist mit von den dem ein eine einen einem einer für auf nicht sich zum zur nach bei aus wird
            werden sind auch über noch wie vor
            las una por para sus como más sobre tras entre pero fue han desde hasta según este esta
            gli della delle degli dei nel nella alla che sono dopo più dal dalla sul sulla
            uma não são dos pelo pela após mais foi aos nas seu diz
            yang dari untuk dengan ini itu pada akan tidak dalam karena oleh juga sudah usai jadi
            в и на с по не что о об из за к от до для у а как это при после его их был была были будет
            في من على إلى عن مع أن إن ما لا هذا هذه التي الذي بعد قبل بين خلال قد كان
            के की का में से को ने है हैं और पर एक लिए भी नहीं था थी यह इस कि हो गया
            """)

    /// These are dropped only from such a text, being words or parts of names in English or Vietnamese too.
    static let ambiguous: Set<String> = set(
        of: """
            le la l d de du un et en au ce se sa son il elle ne qu s n à plus
            die im zu es er sie um hat war als bis man
            el los del al y con su lo ha
            di da e è per si non ma ai
            o os um em na ao com sua ser tem
            dan ke ada tak
            """)

    /// Leaves out the stop words of English, and of the text's own language if that seems to be another.
    static func removed(from words: [String]) -> [String] {
        let rest = words.filter { !english.contains($0) }
        let foreignCount = rest.count(where: foreign.contains)
        let hintCount = foreignCount + rest.count(where: ambiguous.contains)
        guard foreignCount > 0, hintCount > words.count - rest.count else { return rest }
        return rest.filter { !foreign.contains($0) && !ambiguous.contains($0) }
    }

    private static func set(of list: String) -> Set<String> {
        Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}
