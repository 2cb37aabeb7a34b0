// A ball with belts or blotches, lit from one side, in a thin shell of air. Its marks fade out
// towards its limb, which limb.frag finishes.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

uniform sampler2D noise;

in vec3 point;
out vec4 colour;

void main() {
    float away = length(point.xy), within = (1.0 - away) * frame.radius;
    vec3 normal = normalAt(point.xy), pole = planetPole();
    vec2 spot = vec2(dot(normal.xy, vec2(pole.y, -pole.x)), dot(normal, pole));
    vec4 pattern = texture(noise, spot * mix(vec2(0.2), vec2(0.02, 0.4), frame.bands) + 0.3);
    vec2 marks = (pattern.gr - 0.5) * softShare(within / 2.0);

    float share = softShare(MIRROR == 0 ? within : within + edgeWidth() / 2.0);
    float air = max(1.0 - max(away - 1.0, 0.0) / (AIR - 1.0), 0.0);
    vec3 light = (surface(normal, marks) + 0.8 * airglow(abs(riseOnPlanet(point.xy)), 1.0)) * share;
    light += 0.3 * shell(normal) * air * air * air + dither(gl_FragCoord.xy);
    float seen = frame.planet * clearOfGround(riseOnPlanet(point.xy));
    colour = vec4(light, share) * (MIRROR == 0 ? seen : 0.6 * frame.mirror * seen);
}
