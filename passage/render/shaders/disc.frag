// A soft disc of light.

#include "dither.glsl"

in vec2 offset;  // from its centre, in radii
in vec3 tint;

out vec4 colour;

void main() {
    float squared = dot(offset, offset);
    float edge = max(1.0 - squared, 0.0);
    colour = vec4(tint * (edge * edge / (1.0 + 5.0 * squared)) + dither(), 1.0);
}
