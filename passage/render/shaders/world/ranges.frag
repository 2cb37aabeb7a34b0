// Mountains are dark at their tops and misty at their feet. They are a hole in the sky's light, so
// it is that light which air.glsl's two shares divide, just above the skyline.

#include "frame.glsl"
#include "dither.glsl"
#include "veil.glsl"
#include "world/air.glsl"

in vec4 slope;
in float nearness;

out vec4 colour;

const float RIM = 0.25;  // more light along the skyline than the sky has

vec3 rock(float rise, float near) {
    float mist = 1.0 / (1.0 + 45.0 * abs(rise));
    return airglow(0.0, slope.w) * mix(0.3 + 0.5 * mist, 0.08 + 0.3 * mist, near);
}

void main() {
    float rise = slope.x, above = abs(rise) - slope.y;
    float present = frame.ground * smoothstep(0.0, 0.004, slope.y);
    if (IS_SOFT) {
        float skirt = mix(smoothstep(-0.4 * slope.y - 0.005, 0.0, rise), 0.85, frame.mirror);
        float cover = rise > 0.0 ? 1.0 - softShare(above) : skirt * softShare(edgeWidth() / 2.0 - above);
        colour = vec4(rock(rise, nearness) + dither(gl_FragCoord.xy), 1.0) * (cover * present);
    } else {
        // The near range hides the far one's skyline, and may have it behind its own.
        float clear = clamp((rise - slope.z) / edgeWidth() + nearness / 2.0, 0.0, 1.0);
        vec3 behind = mix(rock(rise, 0.0), airglow(rise, slope.w) * (1.0 + RIM), clear);
        vec3 missing = max(behind - rock(rise, nearness), 0.0);
        colour = vec4(missing * (sharpShare(above) * present * unveiled()), 0.0);
    }
}
