"""Edits to the bytes of ~/.xscreensaver."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from passage.errors import PassageError
from passage.install.xscreensaver import listing, prefs
from passage.install.xscreensaver.entry import Entry

OURS = Entry("/opt/bin/passage", "--root")
OTHERS = [
    b"maze --root",
    b"-  GL: \t\tatunnel -root",
    b'"Caf\xe9" glslideshow \\\n\t\t --root --dir /pictures/passage',
    b'"Passage of time" /opt/passage/clock',
    b"passage-2000 --root",
    b"northwest_passage --root",
    b"# GL: passage --root",
    b'phosphor --program "printf a\\\\nb"',
]


@st.composite
def files(draw):
    entries = draw(st.lists(st.sampled_from([*OTHERS, b" "]), max_size=5))
    separator = draw(st.sampled_from([b"\\n", b" \\n\\\n", b"\t\\n\\\n\\\n  "]))
    key = draw(st.sampled_from([b"programs:", b"Programs : \\\n", b"  PROGRAMS:\t"]))
    programs = key + separator.join(entries) + draw(st.sampled_from([b"", b"\\n", b"\\n\\\n"]))
    others = [b"mode:\t\tone", b"Mode: blank ", b"lock: True", b"# \xa9 programs: x", b""]
    lines = draw(st.lists(st.sampled_from([*others, b"programs: shadowed"]), max_size=3))
    after = draw(st.lists(st.sampled_from(others), max_size=2))
    after += [b"SELECTED:  %d" % n for n in draw(st.lists(st.integers(-1, 6), max_size=1))]
    return b"\n".join([*lines, programs, *after]) + draw(st.sampled_from([b"", b"\n"]))


def savers(data):
    return [text for piece in prefs.pieces(data) if (text := prefs.unescape(piece))]


def chosen(data):
    return dict(enumerate(savers(data))).get(prefs.selected(data))


@settings(max_examples=300)
@given(files(), st.booleans())
def test_uninstalling_restores_every_byte(data, select):
    installed = listing.add(data, OURS, select)
    assert savers(installed) == [*savers(data), b'GL: "Passage" /opt/bin/passage --root']
    assert listing.add(installed, OURS, select) == installed
    assert listing.remove(installed) == data


@settings(max_examples=150)
@given(files())
def test_the_users_choice_changes_only_with_select(data):
    plain, selected = listing.add(data, OURS), listing.add(data, OURS, select=True)
    assert (prefs.mode(plain), chosen(plain)) == (prefs.mode(data), chosen(data))
    assert (prefs.mode(selected), chosen(selected)) == ("one", savers(selected)[-1])


@pytest.mark.parametrize("select", [False, True])
@pytest.mark.parametrize("data", [b"", b"lock: True\n", b"lock: True", b"lock: True \\\n"])
def test_a_file_without_a_list_gets_one_and_loses_it_again(data, select):
    installed = listing.add(data, OURS, select)
    assert listing.find(installed).entry == OURS
    assert prefs.get(installed, b"lock") == prefs.get(data, b"lock")
    assert listing.remove(installed) == data


@pytest.mark.parametrize(
    "written",
    [
        b"passage -root",
        b'- GL: "Passage" /old/passage --root',
        b"~/.local/bin/passage --root",
        b"'/home/jo/my bin/passage' --root",
        b'DRI_PRIME=1 "$HOME/bin/passage" --root',
        b"nice -n 19 python3 -m passage --root",
        b"GL:\t/usr/bin/env python3 \\\n\t /src/hacks/passage \\\n\t --root",
    ],
)
def test_a_hand_written_entry_is_updated_where_it_stands(written):
    data = b"programs: \\\n maze \\n\\\n" + written + b" \\n\\\n deco \\n\n"
    ours = b'  GL: "Passage" /opt/bin/passage --root '
    assert listing.add(data, OURS) == data.replace(written + b" ", ours)
    assert listing.remove(data) == b"programs: \\\n maze \\n\\\n deco \\n\n"


@pytest.mark.parametrize(("index", "saver"), [(0, b"maze"), (2, b"# note"), (4, b"deco")])
def test_selected_follows_its_saver_when_entries_before_it_go(index, saver):
    data = b"selected: %d\nprograms: maze\\n\\n passage\\n# note\\n-passage -calm\\ndeco" % index
    assert savers(listing.remove(data)) == [b"maze", b"# note", b"deco"]
    assert chosen(listing.remove(data)) == saver


def test_removing_the_only_saver_leaves_random_mode():
    data = b"mode:\tone\nselected:\t1\nprograms: maze\\n passage --root\\n\n"
    assert listing.remove(data) == b"mode:\trandom\nselected:\t-1\nprograms: maze\\n\n"


def test_a_choice_made_after_select_outlives_uninstall():
    data = b"mode: blank\nselected: 0\nprograms: maze\\ndeco\\n\n"
    edited = listing.add(data, OURS, select=True).replace(b"selected:\t2", b"selected:\t1")
    assert listing.remove(edited) == b"mode:\tone\nselected:\t1\nprograms: maze\\ndeco\\n\n"


def test_a_choice_from_a_stock_list_that_is_missing_is_not_lost(monkeypatch):
    monkeypatch.setattr(prefs, "APP_DEFAULTS", ())
    with pytest.raises(PassageError, match="xscreensaver-settings"):
        listing.add(b"mode: one\nselected: 7\n", OURS)
