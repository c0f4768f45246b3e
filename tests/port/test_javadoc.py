"""Javadoc becomes a docstring in Google's style."""

import pytest

from shim._port.back.javadoc import documented
from shim._port.back.literals import docstring

WORDS = "word " * 20
CASES = {
    "{@link A#getB(int)} {@linkplain #c the c} {@link p.D} {@value} {@link \"x\"}": "`A.GETB` the c `p.D` this value x",
    "{@code a<b {c} } {@literal <i>} <tt>d</tt> <CODE>{@link E}</CODE> &amp; 2<sup>3</sup>": "`a<b {c}` <i> `d` `E` & 2^3",
    "<!-- no --><b>See</b> <a class=x href='https://h/p'> it </a>, <a href=\"#x\">that</a> <T><img src=x/>": "See it (https://h/p), that <T>",
    "a<p>b<br>c<h2>d</h2>": "a\n\nb\nc\n\nd",
    f"<ul><li> a<li class=x>{WORDS}</ul>e": f"- a\n- {WORDS[:79]}\n  {WORDS[80:-1]}\n\ne",
    "a\nb\n* c\n2) d\n\ne": "a b\n* c\n2) d\n\ne",
    "<table><tr><th>a</th> <th>b</th><tr><td>c</td><td>d</td></table>": "a | b\nc | d",
    "a<pre class=x>{@code\n  @B\n\n    c &lt; d}\n</pre>e": "a\n\n    @B\n\n      c &lt; d\n\ne",
    "<PRE>\n <b>a</b> &lt;\n @b\n</PRE>": "    a <\n    @b",
    "{@code\n@a}": "`@a`",
    f"{'x' * 70} well-{'known' * 20}": f"{'x' * 70}\nwell-{'known' * 20}",
    f"{WORDS[:80]}four five": f"{WORDS[:80]}four\nfive",
    f"a\n@throws p.E if\nb\n@exception F\n@param aB {WORDS}\n@param <T> t\n@param c\n@returns d": f"a\n\nArgs:\n    a_b: {WORDS[:69]}\n        {WORDS[70:-1]}\n    T: t\n\nReturns:\n    d\n\nRaises:\n    E: if b\n    F",
    f"@return {WORDS}": f"Returns:\n    {WORDS[:74]}\n    {WORDS[75:-1]}",
    '@since 2\n@see A#b\n@see "a book"\n@implNote c\n@implSpec d\n@apiNote e\n@deprecated\n@author': "See Also:\n    `A.B`\n    a book\n\nNote:\n    c\n    d\n    e\n\nSince: 2\n\nDeprecated",
}  # fmt: skip


@pytest.mark.parametrize("javadoc", CASES, ids=range(len(CASES)))
def test_of_a_method(javadoc):
    found = documented(javadoc.split("\n"), str.upper, {"aB": "a_b"})
    assert found == tuple(CASES[javadoc].split("\n"))


@pytest.mark.parametrize("heading", ["Args:", "Returns:", "Raises:"])
def test_a_section_does_not_stand_beside_the_quotes(heading):
    assert docstring((heading, "    a")) == ['"""', heading, "    a", '"""']
    assert docstring(("",)) == [] and documented(["{@link ?}"], str) == ("?",)


def test_a_field_has_no_sections():
    assert documented(["@return a"], str) == documented(["a", "@returns b"], str) == ("a",)
    assert documented(["a", "@see b"], str) == ("a", "", "See: b")
