// The planet and the air round it, as a fan of triangles. With a KIND of 1, its rings.

#include "frame.glsl"
#include "world/air.glsl"
#include "world/planet.glsl"

out vec3 point;  // in its own axes

void main() {
    vec2 spoke = direction(float(gl_VertexID >> 1) * TAU / float(PLANET_SIDES));
    point = vec3(spoke * AIR * float(gl_VertexID & 1), 0.0);
    if (KIND == 1) {
        vec3 pole = planetPole(), level = normalize(vec3(pole.y, -pole.x, 0.0));
        point = level * spoke.x + cross(pole, level) * spoke.y;
        point *= vec2(RING_INNER, RING_OUTER)[gl_VertexID & 1];
    }
    gl_Position = besidePlanet(point.xy);
}
