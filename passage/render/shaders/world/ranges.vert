// A band round the horizon that carries the mountains' picture twice: see panorama.py.

#include "frame.glsl"
#include "world/air.glsl"

out vec3 spot;  // across that picture; and the tangents of the altitudes of its top and of this point
out vec3 air;   // the light of the air at the horizon

void main() {
    float turns = float(gl_VertexID >> 1) / float(RANGE_SIDES), top = float(gl_VertexID & 1);
    vec3 level = towards(TAU * turns + frame.wheel);
    vec2 waves = sin(TAU * turns * vec2(3.0, 5.0)) * vec2(frame.massifs, frame.valleys);
    float height = RANGE_HEIGHT * frame.ranges * min(0.85 + dot(waves, vec2(0.3, 0.2)), 1.0) + 1e-6;
    float rise = mix(-1.5 * pixel(), height, top);
    gl_Position = project((level + UP * (MIRROR == 0 ? rise : -rise)) * FAR);
    spot = vec3(2.0 * turns, height, rise);
    air = airglow(0.0, level.z);
}
