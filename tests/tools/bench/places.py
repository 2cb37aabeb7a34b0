"""What a frame costs in each place, beside the lake. Run it with LP_NUM_THREADS=0.

Every place draws the same moments in turn, so a machine whose speed varies is fair to them all.
"""

import random
import time
from collections import Counter
from contextlib import closing

from passage.backends.offscreen import Offscreen
from passage.gl import GL
from passage.render.renderer import Renderer, Request
from passage.settings.options import SEEDS, Settings
from passage.settings.places import PLACES
from passage.settings.times import SECOND
from passage.tunnel.tunnel import Tunnel

SIZE = (1920, 1080)
MOMENTS, TRIES = 60, 4


def cost(renderer, frame, request):
    began = time.process_time()
    renderer.draw(frame, request)
    GL.glFinish()
    return time.process_time() - began


def main():
    totals = Counter()
    with closing(Offscreen(SIZE)):
        renderer = Renderer()
        for n in range(MOMENTS):
            seed, start = random.randrange(SEEDS), random.randrange(3000) * SECOND
            for world in (*PLACES, "none"):
                request = Request(Settings(world=world), *SIZE, 1.0)
                frame = Tunnel(request.settings, seed).frame(start)
                tries = TRIES if n else 60  # the first frames compile the shaders
                totals[world] += min(cost(renderer, frame, request) for _ in range(tries))
    print("\n| place | ms | beside the lake |\n|---|---|---|")
    for world, total in totals.items():
        print(f"| {world} | {1e3 * total / MOMENTS:.1f} | {total / totals['lake']:.2f} |")


if __name__ == "__main__":
    main()
