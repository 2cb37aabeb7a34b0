// The bloom: the glow blurred across, for a KIND of 0, and then that blurred up and down.
// Each sample falls between two texels, and so reads both. The tails are longer than a Gaussian's.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D source;

in vec2 swapped;
out vec4 colour;

const vec3 OFFSETS = vec3(0.7, 2.45, 4.45), WEIGHTS = vec3(0.28, 0.155, 0.065);
const float STRENGTH = 2.6;  // at --glow 100

void main() {
    vec2 size = vec2(textureSize(source, 0));
    vec2 texel = vec2(1 - KIND, KIND) * min(size.x, size.y) / (size * float(BLOOM_LINES));
    vec4 light = vec4(0.0);
    for (int n = 0; n < 3; n++) {
        vec2 offset = OFFSETS[n] * texel;
        vec4 pair = texture(source, swapped.yx + offset) + texture(source, swapped.yx - offset);
        light += WEIGHTS[n] * pair;
    }
    // It grows ever more slowly as the glow thickens, and so is never brighter than a halo can be.
    if (KIND == 1) light *= frame.bloom * STRENGTH / (1.0 + frame.bloom * STRENGTH * light.a);
    colour = light + dither(gl_FragCoord.xy);
}
