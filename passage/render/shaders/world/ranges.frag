// The body of a range, in the soft layer. It reaches a little above the skyline, where
// skyline.frag puts back the light that it takes.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"
#include "world/ranges.glsl"

in vec3 slope;
in vec4 paint;

out vec4 colour;

void main() {
    float rise = slope.x, top = slope.y;
    float skirt = max(1.0 + rise / (0.4 * top + edgeWidth()), 0.0);
    float edge = 1.0 - softShare(abs(rise) - top);
    float cover = rise > 0.0 ? edge : mix(skirt, 0.85 * edge, frame.mirror * frame.mirror);
    vec3 light = paint.rgb * mist(rise, slope.z) + dither(gl_FragCoord.xy);
    colour = vec4(light, 1.0) * (cover * paint.a);
}
