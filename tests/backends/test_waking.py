"""When input ends a fullscreen ride, and when the keyboard goes back."""

import pytest

from passage.platforms.waking import Waking

A, B, SHIFT = 30, 48, 42


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def shown(clock, watched=True):
    waking = Waking(watched, clock)
    waking.on_pointer(0, 0)
    waking.on_shown()
    return waking


def tap(waking, code=A):
    waking.on_key(code, True)
    waking.on_key(code, False)


@pytest.mark.parametrize("watched", [False, True])
def test_a_key_before_the_first_frame_cancels_at_once(clock, watched):
    waking = Waking(watched, clock)
    waking.on_key(A, True)
    assert waking.is_over


@pytest.mark.parametrize("watched", [False, True])
def test_other_input_before_the_first_frame_cancels_only_a_watched_ride(clock, watched):
    for act in (Waking.on_input, Waking.on_keys_already_down, lambda each: each.on_report(2)):
        act(waking := Waking(watched, clock))
        assert waking.is_over == watched


def test_the_click_and_the_key_that_started_it_do_not_wake_it(clock):
    waking = shown(clock, watched=False)
    clock.now += 0.4
    waking.on_key(A, False)
    waking.on_pointer(300, 0)
    waking.on_input()
    assert not waking.is_woken
    clock.now += 0.2
    waking.on_pointer(309, 0)
    assert not waking.is_woken
    waking.on_pointer(311, 0)
    assert waking.is_woken


def test_the_keyboard_goes_back_a_quarter_of_a_second_after_the_last_key(clock):
    tap(waking := shown(clock, watched=False))
    clock.now += 0.24
    assert waking.is_woken and not waking.is_over
    clock.now += 0.02
    assert waking.is_over


def test_steady_typing_is_swallowed_for_one_second(clock):
    waking, swallowed = shown(clock), 0
    while not waking.is_over:
        tap(waking)
        swallowed, clock.now = swallowed + 1, clock.now + 0.15
    assert swallowed == 7


def test_a_held_modifier_keeps_nothing_back(clock):
    (waking := shown(clock)).on_key(SHIFT, True, repeats=False)
    clock.now += 0.3
    assert waking.is_over


@pytest.mark.parametrize("ending", ["release", "typing", "time"])
def test_a_held_letter_is_swallowed_until_its_release_or_other_typing_or_ten_seconds(clock, ending):
    (waking := shown(clock)).on_key(A, True)
    clock.now += 9
    assert not waking.is_over
    if ending == "time":
        clock.now += 1.1
    else:
        waking.on_key(*((A, False) if ending == "release" else (B, True)))
    assert waking.is_over


@pytest.mark.parametrize("was_jitter", [False, True])
def test_input_that_only_the_desktop_saw_wakes_it(clock, was_jitter):
    waking = shown(clock)
    clock.now += 5
    waking.on_report(2)
    waking.review()
    assert not waking.is_woken
    waking.on_pointer(2 * was_jitter, 0)
    clock.now += 0.2
    waking.review()
    assert waking.is_woken != was_jitter
