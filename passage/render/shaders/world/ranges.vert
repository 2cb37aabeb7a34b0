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
#include "world/ranges.glsl"

out vec3 slope;  // the tangents of the altitude here and of the skyline; and 1 for the near range
out vec4 paint;  // soft: of the air at its foot, and its opacity. Sharp: what it hides of the sky.

const float RIM = 1.15;  // the sky is a little brighter along the skyline
const float ROUGHNESS = 0.55;  // of each octave, beside the one before
const vec2 SUNKEN = vec2(0.0, 0.22), STEEPNESS = vec2(1.0, 1.3);  // of the far range, and the near

// Octaves of noise that run straight from one value to the next, and so have peaks.
float skyline(int column, int range) {
    float height = 0.0, weight = 1.0;
    for (int span = 16; span > 0; span /= 2) {
        int node = column / span, nodes = RANGE_COLUMNS / span, key = 4096 * span + 1024 * range;
        float before = chance(key + node % nodes).x, after = chance(key + (node + 1) % nodes).x;
        height += weight * mix(before, after, float(column % span) / float(span));
        weight *= ROUGHNESS;
    }
    height = max(height / 1.6 - SUNKEN[range], 0.0);
    return RANGE_HEIGHT * frame.ranges * height * height * STEEPNESS[range];
}

void main() {
    const float COLUMN = TAU / float(RANGE_COLUMNS);
    float looking = atan(frame.forward.x, frame.forward.z + 1e-6) - frame.wheel;
    int column = int(mod(looking / COLUMN, float(RANGE_COLUMNS))) + (gl_VertexID >> 1);
    column += RANGE_COLUMNS - COUNT / 2;
    vec3 level = towards(float(column) * COLUMN + frame.wheel);

    float near = float(gl_InstanceID);
    float top = skyline(column, gl_InstanceID), other = skyline(column, 1 - gl_InstanceID);
    float foot = IS_SOFT ? -top * (0.4 + 0.6 * frame.mirror) - edgeWidth() : top - frame.pixel;
    bool isHidden = !IS_SOFT && (top == 0.0 || (near == 0.0 && other > top + 3.0 * edgeWidth()));
    float rise = (gl_VertexID & 1) == 1 && !isHidden ? top + edgeWidth() : foot;
    gl_Position = project((level + UP * rise) * FAR);
    veil(1.0);
    slope = vec3(rise, top, near);

    vec3 air = airglow(0.0, level.z);
    paint = vec4(air, frame.ground * smoothstep(0.0, 0.004, top));
    if (!IS_SOFT) {
        // The near range hides the far one's skyline, and may have it behind its own.
        float clear = clamp((rise - other) / edgeWidth() + near / 2.0, 0.0, 1.0);
        vec3 behind = mix(air * mist(rise, 0.0), airglow(rise, level.z) * RIM, clear);
        paint.rgb = max(behind - air * mist(rise, near), 0.0) * paint.a;
    }
}
