// A planet's rings: fine bands of dust that pass behind it and through its shadow.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

in vec3 point;
out vec4 colour;

void main() {
    float x = (length(point) - RING_INNER) / (RING_OUTER - RING_INNER);
    vec3 waves = abs(fract(x * vec3(2.3, 7.1, 17.0)) - 0.5);
    float dust = 0.25 + dot(waves, vec3(0.55, 0.3, 0.16));
    dust *= clamp(min(min(6.0 * x, 29.0 - 30.0 * x), 35.0 * abs(x - 0.64) - 0.4), 0.0, 1.0);

    float beside = (length(point.xy) - 1.0) * frame.radius / frame.pixel;
    float seen = frame.planet * frame.rings * unveiled();
    seen *= point.z > 0.0 ? 1.0 : clamp(beside, 0.0, 1.0);
    float sunward = min(dot(point, sunlight()), 0.0);
    float lit = 0.12 + 0.88 * smoothstep(0.9, 1.1, dot(point, point) - sunward * sunward);
    vec3 paint = mix(frame.lowSky, vec3(0.8), 0.45);
    colour = vec4(paint * lit, 1.0) * (dust * seen);
}
