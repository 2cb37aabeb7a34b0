// The planet as a ring of triangles: all of it and its air in the soft layer, and only its limb in
// the sharp one. With a KIND of 1, its rings.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

out vec3 point;  // in its own axes

void main() {
    vec2 spoke = direction(float(gl_VertexID >> 1) * TAU / float(PLANET_SIDES));
    float edge = edgeWidth() / frame.radius;
    vec2 radii = IS_SOFT ? vec2(0.0, AIR) : vec2(max(1.0 - edge, 0.0), 1.01 + edge / 4.0);
    point = vec3(spoke * radii[gl_VertexID & 1], 0.0);
    if (KIND == 1) {
        vec3 pole = planetPole(), level = normalize(vec3(pole.y, -pole.x, 0.0));
        point = level * spoke.x + cross(pole, level) * spoke.y;
        point *= vec2(RING_INNER, RING_OUTER)[gl_VertexID & 1];
    }
    gl_Position = besidePlanet(point.xy);
    veil(1.0);
}
