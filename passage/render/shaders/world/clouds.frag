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
    float billow = texture(noise, spot.zw).r - 0.5;
    float depth = BODY - dot(spot.xy, spot.xy) + RAGGEDNESS * billow;
    float sinking = min(2.5 * (spot.y + PUFF_FOOT), 1.0);
    float cover = smoothstep(0.0, SOFTNESS, depth) * sinking * haze.a;

    float lit = AMBIENT + TOP_LIGHT * spot.y + BILLOW_LIGHT * billow - CORE_SHADE * depth;
    lit = clamp(lit, 0.0, 1.0);
    vec3 top = 0.5 * frame.lowSky + 0.1;
    vec3 light = mix(SHADOW * frame.highSky, top, lit * lit);
    colour = vec4(mix(haze.rgb, light, clarity) + dither(gl_FragCoord.xy), 1.0) * cover;
}
