"""The set pieces, as data. To add one, add an entry to `ELEMENTS`; `make gallery` plots it."""

from passage.tunnel.element import Element, Sweep
from passage.tunnel.moves import Bend, Straight

HELD = (1, 1)
LIFT_HILL = (
    Bend(34, (0.9,)),
    Straight(speed=6, chain=(0, 1)),
    Straight(1.2, chain=HELD),
    Bend(0, (0.18,), chain=HELD),
)

ELEMENTS = {
    "dive drop": Element(
        "drop",
        18,
        (
            *LIFT_HILL,
            Bend(-24, (0.2,), chain=(1, 0.5)),
            Bend(-87, (0.55, 0.95, 1.05), ramp=0.1, chain=(0.5, 0)),
            Straight(speed=22),
            Bend(0, (3.3,), ramp=0.22),
        ),
    ),
    "first drop": Element(
        "drop",
        18,
        (
            *LIFT_HILL,
            Straight(1.5, chain=HELD),
            Bend(-78, (0.25, 0.5, 1.1), ramp=0.15, chain=(1, 0)),
            Straight(speed=23),
            Bend(0, (3.0,), ramp=0.25),
        ),
        turns=(Sweep(3.0, 5.2, 50),),
    ),
    "top hat": Element(
        "launch",
        13,
        (
            Straight(speed=33, push=0.85),
            Bend(72, (3.0,), ramp=0.25),
            Bend(-72, (1.2, 0.95, 1.2), ramp=0.15),
            Bend(0, (3.0,), ramp=0.25),
        ),
    ),
    "airtime hills": Element(
        "hills",
        28,
        (
            Bend(42, (2.0,)),
            Bend(-42, (1.25,), ramp=0.25),
            Bend(36, (2.0,), ramp=0.3),
            Bend(-36, (1.25,), ramp=0.25),
            Bend(0, (1.8,)),
        ),
    ),
    "vertical loop": Element(
        "loop",
        29,
        (Bend(360, (3.1, 2.9, 1.7, 2.9, 3.1), ramp=0.14, slant=-11),),
        smallest=0.95,
    ),
    "Immelmann": Element(
        "loop",
        29,
        (
            Bend(215, (3.1, 2.7, 1.5, 1.1), ramp=0.15),
            Bend(180, (0.9,)),
            Straight(4),
        ),
        turns=(Sweep(1.05, 3, 180),),
        rolls=(Sweep(0.62, 1.45, -180),),
        smallest=0.95,
        rigid=True,
    ),
    "corkscrew": Element(
        "roll",
        26,
        (Bend(36, (1.5,)), Bend(-36, (1.5,), ramp=0.5), Bend(0, (1.5,))),
        turns=(Sweep(0.5, 1.5, -42), Sweep(1.5, 2.5, 42)),
        rolls=(Sweep(0.5, 2.5, -360),),
        smallest=0.8,
    ),
    "zero-g roll": Element(
        "roll",
        28,
        (Bend(52, (2.4,)), Bend(-52, (0.7, 1.0, 0.7), ramp=0.12), Bend(0, (2.4,))),
        rolls=(Sweep(0.75, 2.25, 360),),
        smallest=0.7,
    ),
    "barrel roll": Element("level roll", 18, (Straight(8),), rolls=(Sweep(0, 1, 360),)),
    "overbanked turn": Element(
        "turn",
        26,
        (Bend(30, (1.2,)), Bend(-30, (1.65,), ramp=0.5), Bend(0, (1.2,))),
        turns=(Sweep(0.2, 2.8, 150),),
        smallest=0.8,
        rigid=True,
    ),
    "helix": Element(
        "spiral",
        15,
        (Bend(-8, (0.25,)), Straight(speed=27), Bend(0, (0.35,))),
        turns=(Sweep(0, 3, 430),),
        smallest=0.9,
        rigid=True,
    ),
    "slalom": Element(
        "weave",
        18,
        (Straight(15),),
        turns=(
            Sweep(0.0, 0.27, 40),
            Sweep(0.16, 0.46, -80),
            Sweep(0.35, 0.65, 80),
            Sweep(0.54, 0.84, -80),
            Sweep(0.73, 1.0, 40),
        ),
    ),
}
