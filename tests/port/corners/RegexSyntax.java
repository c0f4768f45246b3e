import java.util.*;
import java.util.regex.*;

/** Each construct of a regular expression, on texts that tell it from its neighbours. */
public class RegexSyntax {
  static final String[] PATTERNS = {
    "\\d\\D", "\\w+", "\\W", "\\s", "\\S+", "\\h", "\\H+", "\\v", "\\V+", "\\R", ".", "(?s).", "(?d).", "^.", "(?m)^.",
    "(?md)^.", ".$", "(?m).$", "(?md).$", "(?d).$", "(?m)^", "(?m)$", "\\A.", ".\\z", ".\\Z", "(?d).\\Z", "\\B.", "\\A*a", "\\z?a",
    "\\p{Lower}+", "\\p{Upper}+", "\\p{ASCII}+", "\\p{Alpha}+", "\\p{Digit}+", "\\p{Alnum}+", "\\p{Punct}+", "\\p{Graph}+",
    "\\p{Print}+", "\\p{Blank}+", "\\p{Cntrl}+", "\\p{XDigit}+", "\\p{Space}+", "\\P{Alpha}+", "\\pL+", "\\p{IsLu}", "\\PL+", "\\p{Nd}",
    "\\0101", "\\07", "\\x41", "\\x{1F600}", "\\u00e9", "\\uD83D\\uDE00", "\\cI", "\\t|\\n|\\r|\\f|\\a|\\e", "\\.|\\[|\\\\",
    "\\Q.[\\E", "\\Qa", "\\\\Q", "(a)\\1", "(?i)(a)\\1", "(a)\\2", "(a)\\11", "(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)?\\10", "(?<n1>a)\\k<n1>",
    "(?i)é|z", "(?iu)é|z", "(?i:a)b", "((?i)a)b", "(?i)a(?-i)b", "(?i)[a-c]", "(?i)\\x61", "(?x) a b # c\n +", "(?x)[a b]",
    "a(?=b)", "a(?!b)", "(?<=a).", "(?<!a)b", "a{2}", "a{1,}", "a{1,2}?", "a*?b", "a??", "a|", "(a|b)+",
    "[]a]", "[^]a]+", "[a-]", "[-a]", "[a-c[x-z]]+", "[a-z&&[^b]]+", "[a-z&&b-y&&[^c]]+", "[^a-z&&b]+", "[^\\d\\S]", "[\\D\\d]{3}",
    "[^[^a]]", "[\\x41-\\x43]+", "[\\t-\\r]", "[a-a]", "[a-[c]]", "[\\p{Upper}é]",
    "*", "a|+", "?", "{", "(", "(a", "a)", "(?", "(?z)", "[a", "[", "[b-a]", "\\i", "\\xzz", "[\\y]",
  };
  static final String[] TEXTS = {
    "aAab ABz_09é", "É\u0663\t\u00a0\u2003\u000b\f", "a\r\nb\nc\rd\u0085e\u2028f\n", "x\r\n", "!/:@.[\\`{~-]\0\u001f\u007f\7\u001b",
    "aa1 \\Q", "abcdefghijj \uD83D\uDE00 Ggf",
  };

  static String shown(String text) {
    StringBuilder out = new StringBuilder();
    for (char c : text.toCharArray()) out.append(c < ' ' || c > '~' ? "<" + (int) c + ">" : "" + c);
    return out.toString();
  }

  static String spans(Pattern pattern) {
    StringBuilder out = new StringBuilder();
    for (String text : TEXTS) {
      for (Matcher found = pattern.matcher(text); found.find(); ) out.append(found.start() + "-" + found.end() + " ");
      out.append("| ");
    }
    return out.toString();
  }

  public static void main(String[] args) {
    for (String pattern : PATTERNS) {
      try {
        System.out.println(shown(pattern) + "  " + spans(Pattern.compile(pattern)));
      } catch (PatternSyntaxException e) {
        System.out.println(shown(e.getMessage()));
      }
    }
    int[] flags = {Pattern.CASE_INSENSITIVE, Pattern.MULTILINE, Pattern.DOTALL, Pattern.COMMENTS, Pattern.LITERAL,
      Pattern.UNIX_LINES, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE, Pattern.LITERAL | Pattern.CASE_INSENSITIVE};
    for (int flag : flags) for (String pattern : List.of("^. ?", "b a", "é", ".[", "AB")) {
      try { System.out.println(spans(Pattern.compile(pattern, flag))); } catch (PatternSyntaxException e) { System.out.println("refused"); }
    }
    for (String replacement : List.of("$10", "$11", "$21", "\\$", "\\", "$", "$x", "${n}", "${m}")) {
      try {
        System.out.println("abcdefghij".replaceAll("(?<n>a)(b)(c)(d)(e)(f)(g)(h)(i)(j)", replacement));
      } catch (IllegalArgumentException e) {
        System.out.println("refused");
      }
    }
  }
}
