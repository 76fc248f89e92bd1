package dev.solverkit.inputs.choice;

/**
 * The regular expressions with which {@link GeneratorSource} reads a language. Whatever they do not recognise counts against
 * the generator, so a gap in a list of harmless names costs only a claim.
 *
 * @param prose a comment or a literal
 * @param seeder what comes before the bracket in a call that seeds a supplied engine
 * @param harmless phrases that are passed over, though a part of them is foreign
 * @param declaration has a name of the program's own as its first group
 * @param foreign what could let something other than the draws into an input, unless it is a name of the program's own
 * @param firstArgument the index of the first argument in the program's list of them
 */
public record Dialect(
        String prose, String seeder, String harmless, String declaration, String foreign, int firstArgument) {
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'";
    private static final String COMMENTS = "//.*|(?s:/\\*.*?\\*/)";

    private static final String MODULE =
            anyOf("random math itertools functools collections string bisect heapq copy fractions decimal typing");
    private static final String IMPORTED = "(?:" + MODULE + "(?: +as +\\w+)?|sys|time)";
    private static final String OF_SYS = anyOf("stdout stderr exit setrecursionlimit");
    private static final String END = "(?= *(?:[;\\r\\n]|$))";

    /** All else that Python can reach comes through an import or a builtin. Braces may make a set, whose order is by hash. */
    public static final Dialect PYTHON = new Dialect(
            "#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|" + QUOTED,
            "(?<!def )\\b(?:seed|Random)",
            String.join(
                    "|",
                    "\\bfrom +" + MODULE + " +import\\b",
                    "\\bfrom +sys +import(?:[ ,]+(?:argv|" + OF_SYS + "))+" + END,
                    "\\bimport(?:[ ,]+" + IMPORTED + ")+" + END,
                    "\\bsys\\." + OF_SYS,
                    "\\blen\\((?:sys\\.)?argv\\)|\\{}|__name__|__init__"),
            "(?!)",
            "\\b(?:from +\\S+ +)?import\\b[^;\\r\\n]*|\\bsys\\b[.\\w]*|\\{|\\b_\\w+|\\bdef +seed\\b|" + anyOf("""
                            argv time set frozenset keys items hash id object open eval exec compile globals locals vars getattr
                            SystemRandom getstate"""),
            1);

    /** All else that Java can reach comes through a class, whose name has a capital. A name in capitals alone is a constant. */
    public static final Dialect JAVA = new Dialect(
            COMMENTS + "|(?s:\"\"\".*?\"\"\")|" + QUOTED,
            "\\bnew +(?:java\\.util\\.)?(?:Splittable)?Random|\\.setSeed",
            "\\bimport +java\\.[\\w.*]+;|\\bSystem\\.(?:out|err)\\b|\\b\\w+\\.length\\b|\\b[A-Z][A-Z\\d_]*\\b(?!\\s*[.(:])",
            "\\b(?:class|record) +(\\w+)",
            "\\bimport\\b[^;]*|(?:Random|Math|Collections)\\s*::\\s*\\w+|"
                    + anyOf("hashCode getClass getInteger getLong getBoolean parallel\\w* toSet toMap groupingBy")
                    + "|\\b(?!"
                    + anyOf("""
                            String StringBuilder StringJoiner Integer Long Double Character Boolean Math BigInteger Arrays Collections
                            List ArrayList ArrayDeque TreeSet TreeMap IntStream LongStream Collectors Random SplittableRandom
                            ThreadLocalRandom PrintWriter BufferedWriter OutputStreamWriter Exception IOException""")
                    + ")[A-Z][\\w.]*",
            0);

    /** C++ can reach the system through a function of any name, so every word must be known. */
    public static final Dialect CPP = new Dialect(
            COMMENTS + "|(?<!#include |#include)(?:" + QUOTED + ")",
            "\\b(?:mt19937(?:_64)?|minstd_rand0?|default_random_engine) +\\w+|\\.seed|\\bsrand",
            "#include *<[^>]*>",
            "(?:\\b(?:int|long|unsigned|char|bool|double|void|auto|string|ll|mt19937(?:_64)?|minstd_rand0?|default_random_engine"
                    + "|(?:vector|pair|uniform_int_distribution) *<[\\w ,:<>]*>)[ &]+|, *(?=\\w+ *=[^=]))"
                    + "(?!(?:int|long|char|double)\\b)(?=(\\w+))",
            "\\b(?!" + anyOf("""
                            int long unsigned signed char bool double void auto const constexpr static inline if else for while do
                            break continue return true false using namespace typedef ll size_t main argc std cout endl printf puts
                            putchar ios ios_base sync_with_stdio string to_string vector pair first second begin end size empty back
                            push_back emplace_back pop_back min max abs swap sort reverse iota shuffle atoi atoll stoi stoll mt19937
                            mt19937_64 minstd_rand minstd_rand0 default_random_engine uniform_int_distribution""") + ")[A-Za-z_]\\w*",
            1);

    /** Takes words with white space between them. */
    static String anyOf(String words) {
        return "\\b(?:" + String.join("|", words.split("\\s+")) + ")\\b";
    }
}
