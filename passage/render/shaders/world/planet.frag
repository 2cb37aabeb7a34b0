// A gas giant with stormy belts, or a moon with dark seas, lit from one side in a thin shell of air.

#include "frame.glsl"
#include "dither.glsl"
#include "flashing.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

uniform sampler2D noise;

in vec3 point;
in vec4 body;
out vec4 colour;

const float NIGHT = 0.03;    // of full day
const float STORMS = 0.035;  // how far they push a belt aside, in tiles of noise
const float CRAGS = 0.35;    // how far a moon's relief moves the edge of its night

// From about -0.5 to 0.5.
float turbulence(vec2 spot) {
    float sum = 0.0, weight = 1.0;
    for (int octave = 0; octave < OCTAVES; octave++) {
        sum += weight * (texture(noise, spot + 0.07 * sum * body.z).r - 0.5);
        spot = 2.7 * spot + 0.31;
        weight *= 0.55;
    }
    return sum;
}

// The sun's streamers, and the thin ring of it that shows round the planet.
vec3 corona(float away) {
    float beyond = (away - 1.0) / (CORONA - 1.0), fade = clamp(1.0 - beyond, 0.0, 1.0);
    float streamers = texture(noise, 0.12 * point.xy / away + body.w + 0.01 * beyond).r;
    float light = 0.75 * pow(fade, 9.0 - 9.0 * min(streamers, 0.75)) + 0.6 * pow(fade, 40.0);
    return mix(frame.lowSky, frame.lamps, light) * (light * coverage((away - 1.0) * body.y));
}

void main() {
    float away = length(point.xy), rise = body.x + point.y * body.y;
    vec3 normal = vec3(point.xy / max(away, 1.0), sqrt(max(1.0 - away * away, 0.0)));
    vec3 pole = planetPole();
    float east = dot(normal.xy, vec2(pole.y, -pole.x)), north = dot(normal, pole);

    // Dividing by the depth crowds the pattern towards the limb, as on a ball.
    vec2 spot = vec2(east, north) / (1.0 + normal.z);
    float rough = turbulence(mix(0.33 * spot, vec2(0.5 * spot.x, 0.9 * north), body.z) + body.w);
    vec4 belts = texture(noise, vec2(body.w + 0.01 * east, (0.25 + 0.35 * fract(7.0 * body.w)) * north + STORMS * rough)) - 0.5;

    vec3 giant = mix(frame.lowSky, frame.highSky, clamp(0.7 * fract(3.0 * body.w) + 2.0 * belts.g, 0.0, 1.0));
    giant = mix(giant, vec3(0.8), 0.12 + 0.4 * belts.r) * (0.85 + 0.9 * belts.r + 0.5 * belts.b);
    vec3 moon = mix(1.2 * frame.lowSky, vec3(0.85), 0.5);
    moon *= 0.58 + 0.3 * smoothstep(-0.14, 0.04, rough) + 0.4 * rough;
    float sun = dot(normal, sunlight());
    float day = NIGHT + smoothstep(-0.1, 0.9, sun + CRAGS * rough * (1.0 - body.z));
    vec3 surface = mix(moon, giant, body.z) * day * (0.7 + 0.3 * sqrt(normal.z));

    // The air is brightest at the limb, and fades both over the ball and away from it.
    float outside = max(1.0 - max(away - 1.0, 0.0) / (AIR - 1.0), 0.0), limb = 1.0 - normal.z;
    float air = limb * limb * limb * (0.3 * outside * outside * outside + 0.7 * pow(outside, 24.0));
    vec3 shell = frame.lowSky * (0.55 * air * smoothstep(-0.5, 0.7, sun));
    if (frame.corona > 0.5) shell = corona(away);

    float solid = coverage((1.0 - away) * body.y);
    vec3 light = behindHalos(surface + 0.8 * airglow(abs(rise), 1.0) * (1.0 - 0.7 * frame.corona)) * solid + shell;
    float seen = frame.planet * clearOfGround(rise) * (MIRROR == 0 ? 1.0 : 0.42 * frame.mirror);
    colour = vec4(light + dither(gl_FragCoord.xy), solid) * seen;
}
