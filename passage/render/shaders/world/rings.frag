// A planet's rings: fine bands of dust that pass behind it and through its shadow.

#include "frame.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

in vec3 point;
out vec4 colour;

const vec4 BANDS = vec4(2.3, 7.1, 17.0, 41.0);  // from the inside to the outside, for each wave
const vec4 DEPTHS = vec4(0.5, 0.28, 0.16, 0.13);
const float LEAST_DUST = 0.25, SHADOW = 0.12;
const float DIVISION = 0.64;  // the share of the way out at which there is a gap

void main() {
    float x = (length(point) - RING_INNER) / (RING_OUTER - RING_INNER);
    vec4 sharpness = clamp(2.0 - 4.0 * BANDS * fwidth(x), 0.0, 1.0);  // or fine bands would shimmer
    vec4 waves = mix(vec4(0.25), abs(fract(x * BANDS + frame.marking * BANDS) - 0.5), sharpness);
    float dust = LEAST_DUST + dot(waves, DEPTHS);
    float inner = 6.0 * x, outer = 29.0 - 30.0 * x, divided = 35.0 * abs(x - DIVISION) - 0.4;
    dust *= clamp(min(min(inner, outer), divided), 0.0, 1.0);

    float beside = coverage((length(point.xy) - 1.0) * frame.radius);
    float seen = frame.planet * frame.rings * clearOfGround(riseOnPlanet(point.xy));
    seen *= point.z > 0.0 ? 1.0 : beside;
    float sunward = min(dot(point, sunlight()), 0.0);
    float lit = mix(SHADOW, 1.0, smoothstep(0.9, 1.1, dot(point, point) - sunward * sunward));
    vec3 paint = mix(frame.lowSky, vec3(0.8), 0.45);
    colour = vec4(paint * lit, 1.0) * (dust * seen);
}
