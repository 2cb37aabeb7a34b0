// A band round the horizon that carries the mountains' picture twice: see panorama.py.

#include "frame.glsl"
#include "world/air.glsl"

out vec3 spot;  // in that picture; and the tangent of the altitude
out vec3 air;   // the light of the air at the horizon

void main() {
    float turns = float(gl_VertexID >> 1) / float(RANGE_SIDES), top = float(gl_VertexID & 1);
    vec3 level = towards(TAU * turns + frame.wheel);
    float rise = mix(-1.5 * pixel(), RANGE_HEIGHT * frame.ranges, top);
    gl_Position = project((level + UP * (MIRROR == 0 ? rise : -rise)) * FAR);
    spot = vec3(2.0 * turns, rise / (RANGE_HEIGHT * frame.ranges + 1e-6), rise);
    air = airglow(0.0, level.z);
}
