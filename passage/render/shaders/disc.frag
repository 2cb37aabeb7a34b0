// A soft disc of light.

#include "dither.glsl"

in vec3 offset;  // from its centre, in radii; and the phase of the dither
in vec3 tint;

out vec4 colour;

void main() {
    float squared = dot(offset.xy, offset.xy);
    float edge = max(1.0 - squared, 0.0);
    colour = vec4(tint * (edge * edge / (1.0 + 3.0 * squared)) + dither(offset.z), 1.0);
}
