"""Hypothesis strategies for input that is nearly right, or nothing like it."""

import copy

from hypothesis import strategies as st

# With lone surrogates and controls, which `st.text` leaves out by default.
TEXT = st.text(st.characters(exclude_categories=()), max_size=12) | st.sampled_from(
    ["", "\0", "\ud800", "İ", "٣m", "\u202e", "=1+1", "<b>", "'; --", "%s{0}", "x" * 300]
)
NOTATION = st.lists(
    st.from_regex(r"[1-7]{1,4} ?[mpszMZ]", fullmatch=True) | st.sampled_from("089 mz²１"), max_size=5
).map("".join)
NUMBERS = st.integers(-2, 5) | st.sampled_from([2**31, 2**63, -(2**63) - 1, 10**40]) | st.floats()
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXT | NOTATION,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def damaged(draw, good):
    """A JSON value from `good` with one part, at any depth, replaced, dropped or doubled."""
    part = whole = copy.deepcopy(draw(good))
    while True:
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], list | dict) and part[key] and draw(st.booleans())):
            break
        part = part[key]
    harm = draw(st.sampled_from(["replace", "drop", "double"]))
    if harm == "drop":
        del part[key]
    elif harm == "double" and isinstance(part, list):
        part.insert(key, part[key])
    else:
        part[key] = draw(JSON)
    return whole
