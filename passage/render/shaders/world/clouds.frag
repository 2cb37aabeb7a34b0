// A puff of cloud: ragged at its edge, lit on top, and sinking into the dark below.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D noise;

in vec4 spot;
in vec4 haze;
in float clarity;

out vec4 colour;

const float BODY = 0.66, RAGGEDNESS = 0.75;  // its squared radius, and the noise in that
const float SOFTNESS = 0.3;  // of its edge
const float AMBIENT = 0.3, TOP_LIGHT = 0.8, BILLOW_LIGHT = 0.8;
const float CORE_SHADE = 0.25;  // the middle of a puff is darker than its edge
const float SHADOW = 0.13;  // of the high sky's colour

void main() {
    float billow = 0.0, weight = 1.0;
    vec2 at = spot.zw;
    for (int octave = 0; octave < OCTAVES; octave++) {
        billow += weight * (texture(noise, at).r - 0.5);
        at = 2.9 * at + 0.23;
        weight *= 0.42;
    }
    float depth = BODY - dot(spot.xy, spot.xy) + RAGGEDNESS * billow;
    // However ragged it is, it has thinned to nothing by the sides and the foot of its card.
    float margin = min(0.8 - 0.2 * spot.y - abs(spot.x), 1.0 - spot.y);
    depth = min(depth, 1.8 * margin + 0.3 * billow - 0.1);
    float sinking = smoothstep(0.0, 0.55, (spot.y + PUFF_FOOT) * (1.0 + 1.5 * billow));
    float cover = smoothstep(0.0, SOFTNESS, depth) * sinking * haze.a;
    if (cover < 0.01) discard;

    float lit = AMBIENT + TOP_LIGHT * spot.y + BILLOW_LIGHT * billow - CORE_SHADE * depth;
    lit = clamp(lit, 0.0, 1.0);
    vec3 top = 0.5 * frame.lowSky + 0.1;
    vec3 light = mix(SHADOW * frame.highSky, top, lit * lit);
    colour = vec4(mix(haze.rgb, light, clarity) + dither(gl_FragCoord.xy), 1.0) * cover;
}
