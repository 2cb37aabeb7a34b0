// A puff of cloud: ragged at its edge, lit on top, and sinking into the dark below.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D noise;

in vec4 spot;
in vec4 haze;
in float clarity;

out vec4 colour;

void main() {
    float billow = texture(noise, spot.zw).r - 0.5;
    float depth = 0.66 - dot(spot.xy, spot.xy) + 0.75 * billow;
    float cover = smoothstep(0.0, 0.3, depth) * min(2.5 * spot.y + 0.875, 1.0) * haze.a;

    float lit = clamp(0.3 + 0.8 * spot.y + 0.8 * billow - 0.25 * depth, 0.0, 1.0);
    vec3 top = 0.5 * frame.lowSky + 0.1;
    vec3 light = mix(0.13 * frame.highSky, top, lit * lit);
    colour = vec4(mix(haze.rgb, light, clarity) + dither(gl_FragCoord.xy), 1.0) * cover;
}
