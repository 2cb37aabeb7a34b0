// A planet's rings: fine bands of dust that pass behind it and through its shadow.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

uniform sampler2D noise;

in vec3 point;
out vec4 colour;

void main() {
    float x = (length(point) - RING_INNER) / (RING_OUTER - RING_INNER);
    float dust = texture(noise, vec2(0.45 * x, 0.6)).r;
    dust *= smoothstep(0.0, 0.2, x) * smoothstep(0.99, 0.95, x) * smoothstep(0.01, 0.04, abs(x - 0.64));

    float beside = (length(point.xy) - 1.0) * frame.radius / frame.pixel;
    float seen = frame.planet * frame.rings * unveiled();
    seen *= point.z > 0.0 ? 1.0 : clamp(beside, 0.0, 1.0);
    float sunward = min(dot(point, sunlight()), 0.0);
    float lit = 0.12 + 0.88 * smoothstep(0.9, 1.1, dot(point, point) - sunward * sunward);
    vec3 paint = mix(frame.lowSky, vec3(1.0), 0.45);
    colour = vec4(paint * (0.55 * lit / sqrt(luminance(paint) + 0.3)), 1.0) * (dust * seen);
}
