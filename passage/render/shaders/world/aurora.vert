// An instance is a curtain of aurora, which hangs from a slowly waving line round the sky.

#include "frame.glsl"
#include "world/air.glsl"

out vec3 fold;  // the way along it, in tiles of noise; 0 at its hem to 1 at its top; its brightness

const float TILES = 7.0, REFLECTED = 0.4;
const vec4 FOLDS = vec4(2.0, 5.0, 11.0, 17.0);  // round the sky, for each of its waves
const vec4 DEPTHS = vec4(1.0, 0.5, 0.22, 0.1);  // and how far each swings, in heights of the hem

void main() {
    float x = float(gl_VertexID >> 1) / float(AURORA_COLUMNS), bearing = TAU * x;
    vec4 drift = vec4(0.0, passes(0.02), passes(-0.03), passes(0.05));
    vec4 phases = TAU * (chance(gl_InstanceID) + drift);
    vec4 waves = sin(bearing * FOLDS + phases);
    float range = 2.5 + 2.0 * float(gl_InstanceID) + dot(waves, DEPTHS);
    bearing += 0.07 * cos(bearing * FOLDS.z + phases.z) + frame.wheel;

    float brightness = frame.aurora * smoothstep(-0.75, 0.6, sin(TAU * x * 3.0 + phases.y));
    float top = float(gl_VertexID & 1) * sqrt(brightness);
    vec3 point = towards(bearing) * range + UP * (0.8 + 1.25 * top);
    if (MIRROR != 0) point.y = -point.y;
    gl_Position = project(point * FAR);
    if (MIRROR != 0) brightness *= REFLECTED * frame.mirror;
    fold = vec3(TILES * x, float(gl_VertexID & 1), brightness);
}
