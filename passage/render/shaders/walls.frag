// Staggered panels, each with a finish of its own, lit by the hoops. Light runs along the seams.

#include "frame.glsl"
#include "dither.glsl"

in vec4 lamp;
in vec3 fog;
in vec4 seam;

out vec4 colour;

const vec2 SEAM = vec2(0.022, 0.008);  // half its width, in panels

void main() {
    vec2 at = vec2(seam.w, lamp.w);
    vec2 blur = fwidth(at) + SEAM;
    float column = floor(at.x);
    at.y += fract(column * 0.5) + 0.25;
    vec2 within = fract(at);
    float finish = fract(fract(floor(at.y) * (47.0 / 128.0) + column * 0.318) * (column + 37.0));

    // Where a seam is finer than a pixel it is drawn a pixel wide and faint.
    vec2 seams = max(1.0 - (0.5 - abs(within - 0.5)) / blur, 0.0) * min(2.0 * SEAM / blur, 1.0);
    float between = fract(lamp.w) * (1.0 - fract(lamp.w));
    float spill = 0.13 + 0.42 / (1.0 + 110.0 * between * between);
    float panel = 0.35 + 0.75 * finish * finish + 0.45 * within.x;
    panel *= (1.0 - seams.x) * (1.0 - seams.y);

    // A comet in each long seam, out of step with its neighbours'.
    float run = fract(lamp.w / 8.0 + frame.cycle * 90.0 + floor(seam.w + 0.5) * (5.0 / 12.0));
    run = max(min(run * 3.0 - 2.0, 30.0 - run * 30.0), 0.0);
    vec3 light = lamp.rgb * (spill * panel) + seam.rgb * (seams.x * run) + fog;
    colour = vec4(light + dither(ditherPhase(gl_FragCoord.xy)), 1.0);
}
