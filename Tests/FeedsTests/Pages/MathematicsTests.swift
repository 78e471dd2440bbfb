import Feeds
import Testing

struct MathematicsTests {
    private static let half: String = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"
    private static let square: String = "<msup><mi>x</mi><mn>2</mn></msup>"
    private static let sum: String = "<mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow>"

    private static let formulas: [(mathML: String, text: String)] = [
        ("\(square) <mo>+</mo> \(half)", "x^2+1/2"),
        ("<mn>3</mn>\(half)", "3 1/2"),
        ("\(half)<mi>x</mi>", "(1/2)x"),
        ("<mfrac>\(sum)\(square)</mfrac>", "(a+b)/x^2"),
        ("<mfrac>\(half)<mn>3</mn></mfrac>", "(1/2)/3"),
        ("<msup><mrow><mo>(</mo>\(sum)<mo>)</mo></mrow>\(sum)</msup>", "(a+b)^(a+b)"),
        ("\(square)<mi>y</mi>", "x^2 y"),
        ("<mi>sin</mi><mo>&#x2061;</mo><mi>x</mi>", "sin x"),
        ("<msqrt>\(sum)</msqrt><mo>-</mo><mroot><mi>x</mi><mn>3</mn></mroot>", "√(a+b)-x^(1/3)"),
        ("<munderover><mo>∑</mo>\(sum)<mi>n</mi></munderover><msub><mi>x</mi><mi>i</mi></msub>", "∑_(a+b)^n x_i"),
        ("<mover><mi>v</mi><mo>→</mo></mover><mo>=</mo><msup><mi>r</mi><mo>′</mo></msup>", "vec(v)=r′"),
        (
            "<mfenced><mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr><mtr><mtd>3</mtd><mtd>4</mtd></mtr></mtable></mfenced>",
            "(1, 2; 3, 4)"
        ),
        ("<semantics><apply><plus/><ci>a</ci><ci>b</ci></apply><annotation>a+b</annotation></semantics>", "a+b"),
        (String(repeating: "<mrow>", count: 900) + "<mi>x</mi>", "x"),
    ]

    private static let pages: [(html: String, text: String)] = [
        ("<span><math>\(half)</math></span><span class=katex-html aria-hidden=true>21</span>", "1/2"),
        (
            "<span class=MathJax_Preview>half</span><span><nobr aria-hidden=true>12</nobr><span><math>\(half)</math>"
                + "</span></span><script type=math/tex>\\frac12</script>", "1/2"
        ),
        ("<script type=math/tex>a^2<b^2</script>", "a^2<b^2"),
        ("<img class=latex alt='e^x' src=https://a.example/latex.php>", "e^x"),
        ("<m:math><m:mfrac><m:mn>3</m:mn><m:mn>4</m:mn></m:mfrac></m:math>", "3/4"),
        ("2<sup><i>n</i>+1</sup> x<sub>i</sub> 10<sup>-3</sup>", "2^(n+1) x_i 10^-3"),
        ("1<sup>3</sup>/<sub>4</sub> of H<sub>2</sub>O on the 1<sup>st</sup>", "1 3/4 of H2O on the 1st"),
        ("log<sub>2</sub>8 and 101<sub>2</sub>", "log_2 8 and 101_2"),
        ("2<sup>max</sup> 2<sup>k*2</sup> 2<sup>h</sup> x<sup>r</sup>", "2^max 2^(k*2) 2^h x^r"),
        ("M<sup>c</sup>Gill, D<sup>r</sup> Roy, 2<sup>de</sup>, 10<sup>h</sup>30", "McGill, Dr Roy, 2de, 10h30"),
    ]

    @Test(arguments: formulas)
    func mathMLKeepsItsMeaning(mathML: String, text: String) {
        #expect(Document(html: "<math>\(mathML)</math>", base: nil).plainText == text)
    }

    @Test(arguments: pages)
    func aFormulaIsShownOnce(html: String, text: String) {
        #expect(Document(html: "<p>So \(html) holds.</p>", base: nil).plainText == "So \(text) holds.")
    }
}
