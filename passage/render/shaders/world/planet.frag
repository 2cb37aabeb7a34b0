// A ball with belts or blotches, lit from one side, in a thin shell of air.

#include "frame.glsl"
#include "dither.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

uniform sampler2D noise;

in vec3 point;
out vec4 colour;

const float BRIGHTEST = 0.17;  // in luminance

void main() {
    float away = length(point.xy), within = (1.0 - away) * frame.radius;
    vec3 normal = vec3(point.xy / max(away, 1.0), sqrt(max(1.0 - away * away, 0.0)));
    vec3 pole = planetPole();
    vec2 spot = vec2(dot(normal.xy, vec2(pole.y, -pole.x)), dot(normal, pole));
    vec4 pattern = texture(noise, spot * mix(vec2(0.22), vec2(0.025, 0.3), frame.bands) + 0.3);

    vec3 paint = mix(frame.lowSky, frame.highSky, frame.bands * smoothstep(0.35, 0.75, pattern.g));
    paint = mix(paint, vec3(1.0), mix(0.55, 0.25, frame.bands));
    paint *= sqrt(BRIGHTEST / luminance(paint)) * (0.55 + 1.3 * pattern.r);
    float day = dot(normal, sunlight()), limb = 1.0 - normal.z;
    vec3 light = paint * (0.03 + smoothstep(-0.08, 0.85, day));
    vec3 air = frame.lowSky * (0.3 * smoothstep(-0.5, 0.7, day));
    light += air * limb * limb;

    float rise = riseOnPlanet(point.xy), seen = frame.planet * clearOfGround(rise);
    if (MIRROR != 0) seen *= 0.55 * frame.mirror;
    if (IS_SOFT) {
        float share = softShare(MIRROR == 0 ? within : within + edgeWidth() / 2.0);
        float shell = max(1.0 - max(away - 1.0, 0.0) / 0.33, 0.0);
        vec3 haze = 0.8 * airglow(abs(rise), 1.0) * share + 0.3 * air * shell * shell * shell;
        colour = vec4(light * share + haze + dither(gl_FragCoord.xy), share) * seen;
    } else {
        colour = vec4(light * (sharpShare(within) * seen * unveiled()), 0.0);
    }
}
