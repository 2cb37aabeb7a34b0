// An instance is a range of mountains at the horizon, the farther first. Only the COUNT columns
// about the way that the eye looks are drawn.
//
//          /\      /\/\          the skyline: its edge is in the sharp layer
//       /\/  \/\  /    \
//     -------------------------  the horizon
//       \/\  /\/  \    /
//          \/      \/\/          the reflection, or a skirt of mist

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"

out vec4 slope;  // the tangents of the altitude here, of the skyline and of the one behind; `ahead`
out float nearness;

// Octaves of noise that run straight from one value to the next, and so have peaks.
float skyline(int column, int range) {
    float height = 0.0, weight = 1.0;
    for (int span = 32; span > 0; span /= 2) {
        int node = column / span, nodes = RANGE_COLUMNS / span, key = 4096 * span + 1024 * range;
        float before = chance(key + node % nodes).x, after = chance(key + (node + 1) % nodes).x;
        height += weight * mix(before, after, float(column % span) / float(span));
        weight *= 0.52;
    }
    height = max(height / 1.55 - (range == 0 ? 0.05 : 0.3), 0.0);
    return RANGE_HEIGHT * frame.ranges * height * height * (range == 0 ? 1.0 : 1.3);
}

void main() {
    const float COLUMN = TAU / float(RANGE_COLUMNS);
    float looking = atan(frame.forward.x, frame.forward.z + 1e-6) - frame.wheel;
    int column = int(mod(looking / COLUMN, float(RANGE_COLUMNS))) + (gl_VertexID >> 1);
    column += RANGE_COLUMNS - COUNT / 2;
    vec3 level = towards(float(column) * COLUMN + frame.wheel);

    float top = skyline(column, gl_InstanceID), other = skyline(column, 1 - gl_InstanceID);
    float foot = IS_SOFT ? -top - edgeWidth() : top - 2.0 * frame.pixel;
    float rise = (gl_VertexID & 1) == 1 ? top + edgeWidth() : foot;
    gl_Position = project((level + UP * rise) * FAR);
    veil(1.0);
    slope = vec4(rise, top, other, level.z);
    nearness = float(gl_InstanceID);
}
