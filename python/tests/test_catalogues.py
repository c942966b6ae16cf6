"""The source and the catalogues agree: every message has its words, and all words are used."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "crates/hilo-core/locales"
# How each language makes a message from a kind, which follows at once.
MAKERS = {
    "crates/*/src/**/*.rs": r"\b(?:say|bad_input|too_large|refuse)!\(\s*|\brequire!\(",
    "python/hilo_lab/**/*.py": r"\b(?:say|message)\(\s*",
    "web/src/**/*.ts*": r"\b(?:t|message)\(\s*",
}


def entries(language):
    """The text of each entry, by its kind."""
    text = "".join(file.read_text("utf-8") for file in (LOCALES / language).glob("*.ftl"))
    return dict(re.findall(r"(?m)^([\w-]+) = (.*(?:\n .*)*)", text))


def sources():
    files = [(file, maker) for glob, maker in MAKERS.items() for file in ROOT.glob(glob)]
    return [
        (file, file.read_text("utf-8").split("#[cfg(test)]\nmod tests {")[0], maker)
        for file, maker in files
    ]


def arguments(text):
    """The arguments of a call, from the text that follows its opening bracket."""
    found, depth = [""], 0
    for token in re.findall(r'"(?:\\.|[^"\\])*"|\'.\'|.', text, re.DOTALL):
        depth += (token in "([{") - (token in ")]}")
        if depth < 0:
            break
        if token == "," and depth == 0:
            found.append("")
        else:
            found[-1] += token
    return [each.strip() for each in found if each.strip()]


def calls():
    """The file, the kind and the names of the figures, wherever a kind is written out."""
    for file, text, maker in sources():
        for call in re.finditer(maker, text):
            given = arguments(text[call.end() : call.end() + 2000])["require" in call[0] :]
            if given and re.fullmatch(r'"[\w-]+"', given[0]):
                is_object = file.suffix.startswith(".ts") and given[1:]
                figures = arguments(given[1][1:]) if is_object else given[1:]
                yield file, given[0].strip('"'), {re.match(r"\w*", each)[0] for each in figures}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_message_has_its_words_and_their_figures(language):
    known, made = entries(language), list(calls())
    assert len(made) > 700
    assert [(file.name, kind) for file, kind, _ in made if kind not in known] == []
    # These get further figures after they are made.
    added = {"priced", "ladder-priced"}
    lacking = {
        (file.name, kind): set(re.findall(r"\$(\w+)", known[kind])) - figures - {"front"}
        for file, kind, figures in made
        if kind not in added
    }
    assert {place: names for place, names in lacking.items() if names} == {}


def test_every_entry_is_used():
    known, code = entries("en"), "".join(text for _, text, _ in sources())
    named = {
        *re.findall(r'"([\w-]+)"', code),
        *re.findall(r"\{([\w-]+)\}", "".join(known.values())),
    }
    families = tuple(re.findall(r'["`]([a-z][\w-]*-)\$?\{', code))
    assert [kind for kind in known if kind not in named and not kind.startswith(families)] == []


def test_the_english_keeps_to_plain_words():
    avoided = r"passed over|\bmend|so many|\bbudget|make-up|\bsd\b|points off|\ba (deck|hand)[.,]"
    assert [kind for kind, text in entries("en").items() if re.search(avoided, text)] == []
