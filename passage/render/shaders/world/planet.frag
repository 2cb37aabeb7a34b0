// A gas giant with stormy belts, or a moon with dark seas, lit from one side in a thin shell of air.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

uniform sampler2D noise;

in vec3 point;
out vec4 colour;

const float NIGHT = 0.03;    // of full day
const float STORMS = 0.035;  // how far they push a belt aside, in tiles of noise
const float CRAGS = 0.35;    // how far a moon's relief moves the edge of its night

// From about -0.5 to 0.5.
float turbulence(vec2 spot) {
    float sum = 0.0, weight = 1.0;
    for (int octave = 0; octave < OCTAVES; octave++) {
        sum += weight * (texture(noise, spot + 0.07 * sum * frame.bands).r - 0.5);
        spot = 2.7 * spot + 0.31;
        weight *= 0.55;
    }
    return sum;
}

void main() {
    float away = length(point.xy), rise = riseOnPlanet(point.xy);
    vec3 normal = vec3(point.xy / max(away, 1.0), sqrt(max(1.0 - away * away, 0.0)));
    vec3 pole = planetPole();
    float east = dot(normal.xy, vec2(pole.y, -pole.x)), north = dot(normal, pole);

    // Dividing by the depth crowds the pattern towards the limb, as on a ball.
    vec2 spot = vec2(east, north) / (1.0 + normal.z);
    float rough = turbulence(mix(0.33 * spot, vec2(0.5 * spot.x, 0.9 * north), frame.bands) + 0.3);
    vec4 belts = texture(noise, vec2(0.3 + 0.01 * east, 0.42 * north + STORMS * rough)) - 0.5;

    vec3 giant = mix(frame.lowSky, frame.highSky, clamp(0.2 + 2.0 * belts.g, 0.0, 1.0));
    giant = mix(giant, vec3(0.8), 0.12 + 0.4 * belts.r) * (0.85 + 0.9 * belts.r + 0.5 * belts.b);
    vec3 moon = mix(1.2 * frame.lowSky, vec3(0.85), 0.5);
    moon *= 0.58 + 0.3 * smoothstep(-0.14, 0.04, rough) + 0.4 * rough;
    float sun = dot(normal, sunlight());
    float day = NIGHT + smoothstep(-0.1, 0.9, sun + CRAGS * rough * (1.0 - frame.bands));
    vec3 surface = mix(moon, giant, frame.bands) * day * (0.7 + 0.3 * sqrt(normal.z));

    // The air is brightest at the limb, and fades both over the ball and away from it.
    float outside = max(1.0 - max(away - 1.0, 0.0) / (AIR - 1.0), 0.0), limb = 1.0 - normal.z;
    float air = limb * limb * limb * (0.3 * outside * outside * outside + 0.7 * pow(outside, 24.0));
    vec3 shell = frame.lowSky * (0.55 * air * smoothstep(-0.5, 0.7, sun));

    float solid = coverage((1.0 - away) * frame.radius);
    vec3 light = (surface + 0.8 * airglow(abs(rise), 1.0)) * solid + shell;
    float seen = frame.planet * clearOfGround(rise) * (MIRROR == 0 ? 1.0 : 0.42 * frame.mirror);
    colour = vec4(light + dither(gl_FragCoord.xy), solid) * seen;
}
