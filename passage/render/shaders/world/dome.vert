// Half of all directions, as a pyramid about the eye: the upper for a KIND of 1, the lower for -1.

#include "frame.glsl"
#include "world/air.glsl"

out vec3 ray;
out vec2 wheeled;  // its x and z, as the turning sky has them

void main() {
    int face = gl_VertexID / 3, corner = gl_VertexID % 3;
    float bearing = float((face + corner) % 4) * TAU / 4.0;
    ray = corner == 2 ? UP * float(KIND) : towards(bearing);
    if (MIRROR != 0) ray.y += 0.06;  // ripples read a little above the horizon
    wheeled = corner == 2 ? vec2(0.0) : towards(bearing - frame.wheel).xz;
    gl_Position = project(ray * FAR);
}
