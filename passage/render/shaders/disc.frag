// A soft disc of light.

#include "dither.glsl"

in vec3 offset;  // from its centre, in radii; and the phase of the dither
in vec3 tint;

out vec4 colour;

void main() {
    float edge = max(1.0 - dot(offset.xy, offset.xy), 0.0);
    colour = vec4(tint * (edge * edge * edge) + dither(offset.z), 1.0);
}
