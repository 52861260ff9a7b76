"""Every cause that the solver gives. mypy keeps others out, and a test proves that each has its sentence."""

from typing import Literal

# Why a request cannot be met.
RefusalCause = Literal[
    "not-a-number",
    "too-many-digits",
    "zero-denominator",
    "card-count",
    "unknown-operator",
    "no-operators",
    "too-many-operators",
    "symbol-taken",
    "formula-too-long",
    "formula-shape",
    "formula-mistake",
    "max-step-not-positive",
    "unknown-faces",
    "dealt-cards",
    "highest-rank",
    "unknown-deck",
    "target-range",
    "large-count",
    "no-hands",
    "none-found",
    "no-hands-at-level",
]

# What is wrong at one place in a text.
MistakeCause = Literal[
    "empty",
    "too-long",
    "too-deep",
    "unknown-character",
    "missing-operator",
    "missing-number",
    "unfinished",
    "unclosed-bracket",
    "unopened-bracket",
    "mismatched-bracket",
    "not-a-card",
    "joined-cards",
    "card-used-up",
    "cards-left-out",
    "result-unused",
    "undefined",
    "untrue-step",
    "wrong-result",
    "run-on",
    "unequal-sides",
]

# Why a step is against the rules.
Objection = Literal[
    "operator-not-allowed", "fraction-step", "negative-step", "large-step", "stacked", "out-of-order", "not-digits"
]

VerdictCause = Literal[MistakeCause, Objection, "correct", "wrong-value", "needs-brackets", "negation"]

# Why a search ended without an outcome.
StopCause = Literal["cancelled", "time", "memory", "too-many-solutions"]
