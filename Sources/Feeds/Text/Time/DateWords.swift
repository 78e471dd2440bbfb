/// The words in dates, as servers write them in their own languages.
enum DateWords {
    /// Where two languages share an abbreviation, the earlier one has it.
    private static let monthNames: [String] = [
        "january february march april may june july august september october november december",
        "januar februar märz april mai juni juli august september oktober november dezember",
        "jänner feber mrz april maj juni juli augusti september oktober november desember",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "janvier fevrier maerz avril mai juin juillet aout septembre octobre novembre decembre",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "januari februari maart april mei juni juli augustus september oktober november december",
        "januari februari mrt april mei juni juli agustus september oktober nopember desember",
        "ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie",
        "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia",
        "ledna února března dubna května června července srpna září října listopadu prosince",
        "január február március április május június július augusztus szeptember október november december",
        "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
        "tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta "
            + "lokakuuta marraskuuta joulukuuta",
        "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
        "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
        "січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня",
        "ιανουαρίου φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου "
            + "νοεμβρίου δεκεμβρίου",
        "يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر",
    ]

    /// The number of each month, keyed by its names and abbreviations of three letters or more, in lower case. January
    /// is 1.
    static let months: [String: Int] = monthNames.reduce(into: [:]) { months, language in
        for (name, month) in zip(language.pieces(between: " "), 1...) {
            for length in stride(from: 3, through: name.count, by: 1) where months[String(name.prefix(length))] == nil {
                months[String(name.prefix(length))] = month
            }
        }
    }

    /// The time zones, in minutes east of UTC. CST is America's, as in RFC 822, and IST is India's.
    static let zones: [String: Int] = [
        "z": 0, "ut": 0, "utc": 0, "gmt": 0, "wet": 0, "west": 60, "bst": 60, "cet": 60, "met": 60, "mez": 60,
        "wat": 60, "cest": 120, "mest": 120, "mesz": 120, "eet": 120, "sast": 120, "cat": 120, "eest": 180,
        "msk": 180, "eat": 180, "trt": 180, "idt": 180, "msd": 240, "gst": 240, "pkt": 300, "ist": 330, "npt": 345,
        "ict": 420, "wib": 420, "hkt": 480, "sgt": 480, "myt": 480, "pht": 480, "awst": 480, "jst": 540, "kst": 540,
        "acst": 570, "aest": 600, "acdt": 630, "aedt": 660, "nzst": 720, "nzdt": 780, "brst": -120, "ndt": -150,
        "brt": -180, "art": -180, "adt": -180, "nst": -210, "ast": -240, "edt": -240, "est": -300, "cdt": -300,
        "cst": -360, "mdt": -360, "mst": -420, "pdt": -420, "pst": -480, "akdt": -480, "akst": -540, "hst": -600,
    ]
}
