// The planet and the air round it, as a fan of triangles. Instances after the first are its moons.
// With a KIND of 1, its rings.

#include "frame.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

out vec3 point;  // in its own axes
out vec4 body;   // the sine of its altitude; its radius; and its `bands` and `marking`

const vec2 MOON_RADII = vec2(0.009, 0.028);  // rad
const float MOON_SPACING = 0.11;  // rad

void main() {
    vec2 spoke = direction(float(gl_VertexID >> 1) * TAU / float(PLANET_SIDES));
    point = vec3(spoke * mix(AIR, CORONA, frame.corona) * float(gl_VertexID & 1), 0.0);
    if (KIND == 1) {
        vec3 pole = planetPole(), level = normalize(vec3(pole.y, -pole.x, 0.0));
        point = level * spoke.x + cross(pole, level) * spoke.y;
        point *= vec2(RING_INNER, RING_OUTER)[gl_VertexID & 1];
    }

    vec2 centre = vec2(0.0);
    body = vec4(0.0, frame.radius, frame.bands, frame.marking);
    if (gl_InstanceID > 0) {
        vec4 luck = chance(gl_InstanceID + 4 * int(1000.0 * frame.marking));
        float away = 1.0 + 0.8 * frame.rings + MOON_SPACING * (float(gl_InstanceID) + 0.4 * luck.x - 0.4) / frame.radius;
        centre = away * direction(TAU * (0.27 + 0.46 * luck.y));
        body = vec4(0.0, min(mix(MOON_RADII.x, MOON_RADII.y, luck.z), 0.4 * frame.radius), 0.0, luck.w);
    }
    body.x = riseOnPlanet(centre);
    gl_Position = besidePlanet(centre + point.xy * body.y / frame.radius);
    if (float(gl_InstanceID) > frame.moons + 0.5) gl_Position = NOWHERE;
}
