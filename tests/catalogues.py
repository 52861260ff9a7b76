"""Bring each language's catalogue into line with the source, the course and the presets: python -m tests.catalogues

A new text is added with an empty translation, and one that is no longer used is removed.
"""

import ast
import json
import tomllib
from pathlib import Path

from solver.presets import PRESET_DATA

ROOT = Path(__file__).parents[1]


def source_texts():
    """Give the text of each call to `tr`, and whether it is given a count."""
    nodes = (node for path in ROOT.glob("desktop/**/*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr")
    return {ast.literal_eval(call.args[0]): len(call.args) > 1 for call in calls}


def data_texts():
    texts = {preset.name for preset in PRESET_DATA.values()}
    for chapter in tomllib.loads((ROOT / "resources/course.toml").read_text("utf-8"))["chapter"]:
        texts |= {chapter["title"], chapter["age"]}
        for stage in chapter["stage"]:
            texts |= {stage["title"], *stage["example"]["sentences"]}
    return texts


def main():
    texts, data = source_texts(), data_texts()
    for path in ROOT.glob("resources/translations/*.json"):
        words, is_english = json.loads(path.read_bytes()), path.stem == "en"
        wanted = [text for text, has_count in texts.items() if has_count or not is_english]
        words["texts"] = {text: words["texts"].get(text, [] if texts[text] else "") for text in sorted(wanted)}
        words["data"] = {} if is_english else {text: words["data"].get(text, "") for text in sorted(data)}
        path.write_text(json.dumps(words, ensure_ascii=False, indent=1) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
