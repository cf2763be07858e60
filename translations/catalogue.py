#!/usr/bin/env python3
"""Keeps twintrack_ko.ts in step with the source.

    catalogue.py update    adds new text to it, to be translated with Qt Linguist, and drops what is gone
    catalogue.py check     fails on text that is unmarked or untranslated, and on placeholders that differ

lupdate finds the text in tr(). The engine's markers name no context, so their text is found here and handed to it.
"""
import re
import shutil
import string
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "translations/twintrack_ko.ts"
LUPDATE = "/usr/lib/qt6/bin/lupdate"

ENGINE_MARKERS = {"say", "english", "translatable", "InputError", "Failure", "ChangedElsewhere"}
# Tables, and the commands' help: all their phrases are for the user, and are translated where they are shown.
TABLES = ("app/commands/", "engine/formats/unreadable.cpp", "engine/log/role.h", "engine/sheets/export_formats.cpp",
          "engine/simulation/manoeuvres.cpp", "engine/simulation/steady_cornering.cpp",
          "engine/simulation/virtual_vehicles.cpp", "engine/vehicle/car_declarations.cpp", "engine/vehicle/terms.h",
          "engine/vehicle/tyre/coefficients.h", "engine/vehicle/lab/parameters.cpp")
# What stays English: the content of exports, the words that columns are recognised by, and what only a developer sees.
ENGLISH_FILES = ("engine/sheets/exports/", "engine/sheets/tyre/", "engine/log/column_names.cpp",
                 "engine/workflow/lab/header_export.cpp")
ENGLISH_STATEMENTS = re.compile(r"spdlog::|std::(invalid_argument|logic_error)|H5::\w+Exception|// not for the user")

LITERALS = r'(?:(?:R"\(.*?\)"|"(?:\\.|[^"\\\n])*")\s*)+'
TOKEN = re.compile(rf"//[^\n]*|/\*.*?\*/|#include[^\n]*|({LITERALS})|\d[\w'.]*|'(?:\\.[^']*|[^'\\])'|\w+|\S", re.S)
PHRASE = re.compile(r'^"(?=[A-Z][a-z]{2,}\b|[\w-]+[,:]? +[^\[])')
SENTENCE = re.compile(r"[A-Za-z]{2,}[,:]? [a-z]+,? [a-z]{2,}")


def literals_in(file):
    """Each run of string literals, with its line, the function that it is the first argument of, and its statement."""
    source = file.read_text(encoding="utf-8")
    before = ["", ""]
    statement_start = 0
    for token in TOKEN.finditer(source):
        if token[1]:
            statement = source[statement_start:source.find("\n", token.end())]
            line = source.count("\n", 0, token.start()) + 1
            yield token[1].strip(), line, before[0] if before[1] == "(" else "", statement
        elif token[0] == ";":
            statement_start = source.find("\n", token.end())
        if not token[0].startswith(("//", "/*")):
            before = [before[1], token[0]]


def sources_in(*folders):
    return sorted(file for folder in folders for file in (ROOT / folder).rglob("*") if file.suffix in (".cpp", ".h"))


def scan():
    """The engine's text as C++ literals, and the places of sentences that have no marker."""
    marked, unmarked = [], []
    for file in sources_in("app", "engine", "widgets"):
        name = file.relative_to(ROOT).as_posix()
        for literal, line, function, statement in literals_in(file):
            words = re.sub(r"\{[^{}]*\}|\\.", "", literal)
            if function == "tr" or "::translate(" in statement or not re.search("[A-Za-z]{2}", words):
                continue
            if function in ENGINE_MARKERS or (name.startswith(TABLES) and PHRASE.search(literal)):
                marked.append(literal)
            elif SENTENCE.search(words) and not name.startswith(ENGLISH_FILES) and not ENGLISH_STATEMENTS.search(statement):
                unmarked.append(f"{name}:{line}: no marker for translation: {literal}")
    others = (ROOT / "translations/other_sources.txt").read_text(encoding="utf-8").splitlines()
    return marked + [f'"{text}"' for text in others if text and not text.startswith("#")], unmarked


def update(catalogue, marked):
    with tempfile.TemporaryDirectory() as folder:
        engine = Path(folder, "engine.cpp")
        engine.write_text("".join(f'QT_TRANSLATE_NOOP("engine", {literal});\n' for literal in marked), encoding="utf-8")
        done = subprocess.run([LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-target-language", "ko",
                               "-disable-heuristic", "similartext", "-disable-heuristic", "number", "-I", ROOT,
                               *sources_in("app", "widgets"), engine, "-ts", catalogue],
                              check=True, stderr=subprocess.PIPE, text=True)
    return [line for line in done.stderr.splitlines() if "Q_OBJECT" in line or "without context" in line]


def placeholders(text, context):
    if context != "engine":
        return sorted(re.findall(r"%(?:\d+|n)|\(\*[^)]*\)|\[\*\]", text)), bool(re.search(r"&\w", text))
    fields = [(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None]
    if len({name == "" for name, _ in fields}) > 1:
        raise ValueError("numbered and unnumbered fields")
    return {(int(name or place), spec) for place, (name, spec) in enumerate(fields)}


def faults_of(catalogue):
    for context in xml.parse(catalogue).iter("context"):
        name = context.findtext("name")
        for message in context.iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            text = translation.findtext("numerusform") or translation.text or ""
            if translation.get("type") or not text.strip():
                yield f"{name}: not translated: {source}"
            elif SENTENCE.search(source) and not re.search("[가-힣]", text):
                yield f"{name}: still English: {source}"
            else:
                try:
                    if placeholders(source, name) != placeholders(text, name):
                        yield f"{name}: the placeholders differ: {source} → {text}"
                except ValueError as error:
                    yield f"{name}: {error}: {text}"


def main(command):
    marked, faults = scan()
    with tempfile.TemporaryDirectory() as folder:
        catalogue = CATALOGUE if command == "update" else shutil.copy(CATALOGUE, folder)
        faults += update(catalogue, marked)
        faults += faults_of(catalogue)
    print("\n".join(faults) or "All text is translated.")
    if faults and command == "check":
        sys.exit("Run translations/catalogue.py update, and translate: see docs/languages.md.")


if __name__ == "__main__":
    if sys.argv[1:] not in (["update"], ["check"]):
        sys.exit(__doc__)
    main(sys.argv[1])
