// Mountains, lit from one side by the glow of the sky. Their tops have snow where it can lie, and
// mist gathers at their feet and with distance.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"

uniform sampler2D panorama;  // see panorama.py

in vec3 spot;
in vec3 air;

out vec4 colour;

const float SHADE = 0.015, LIT = 0.3;     // the light on rock, as shares of the sky's colour
const float SNOW = 0.42;                  // and what snow adds
const vec2 SNOW_LINE = vec2(0.035, 0.1);  // tangents of the altitudes where it begins and is full
const vec2 HAZE = vec2(0.0, 0.22);        // share of the air's light on the nearest and the farthest
const float MIST = 0.45;                  // what the mist adds at the foot of the farthest
const float MIST_DEPTH = 0.012;           // tangent of the altitude at which half of it has cleared

void main() {
    float edge = 0.5 / float(textureSize(panorama, 0).y);
    vec4 seen = texture(panorama, vec2(spot.x, clamp(spot.z / spot.y, edge, 1.0 - edge)));
    float facing = seen.r * seen.r * seen.r, steep = seen.g, far = seen.b;

    float snow = smoothstep(SNOW_LINE.x, SNOW_LINE.y, spot.z * (1.25 - 0.7 * steep));
    vec3 light = mix(frame.highSky, frame.lowSky, facing) * mix(SHADE, LIT, facing);
    light += mix(frame.lowSky, vec3(0.6), 0.3) * (SNOW * snow * (0.14 + facing));
    float haze = mix(HAZE.x, HAZE.y, far) + MIST * frame.mist * far / (1.0 + abs(spot.z) / MIST_DEPTH);
    haze = min(haze, 1.0);
    light = light * (1.0 - haze) + air * haze;

    float cover = seen.a * frame.ground * coverage(spot.z + 0.5 * pixel());
    if (MIRROR != 0) cover = seen.a * 0.92 * sqrt(frame.mirror);
    colour = vec4(light * (MIRROR == 0 ? 1.0 : 0.8) + dither(gl_FragCoord.xy), 1.0) * cover;
}
