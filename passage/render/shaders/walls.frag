#include "frame.glsl"
#include "dither.glsl"

in vec4 lamp;
in vec4 fog;
in vec2 panel;

out vec4 colour;

void main() {
    vec2 at = vec2(panel.x, lamp.w);
    vec2 cell = floor(at), within = at - cell;
    vec2 blur = fwidth(at);
    float luck = fract(fract(dot(cell, vec2(0.3183099, 0.3671875))) * (37.0 + cell.x * 5.0));

    float near = abs(within.y - 0.5) * 2.0;
    float spill = 0.10 + 0.42 * near * near * near;
    vec2 edge = (0.5 - abs(within - 0.5) - vec2(0.02, 0.05)) / blur;
    vec2 plate = clamp(edge + 0.5, 0.0, 1.0);
    float shade = spill * (0.25 + plate.x * plate.y * (0.45 + 0.6 * luck));

    float run = fract(at.y * 0.125 + frame.cycle * 60.0 + fract(cell.x * 0.618) );
    float slit = clamp((0.025 - abs(within.x - 0.5)) / blur.x + 0.5, 0.0, 1.0);
    shade += slit * plate.y * run * run * run * step(0.55, luck);
    colour = vec4(lamp.rgb * (shade * fog.a) + fog.rgb + dither(), 1.0);
}
