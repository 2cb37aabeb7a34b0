#include "dither.glsl"

in vec2 offset;
in vec3 tint;

out vec4 colour;

void main() {
    float squared = dot(offset, offset);
    float edge = max(1.0 - squared, 0.0);
    colour = vec4(tint * (edge * edge * edge / (1.0 + 4.0 * squared)) + dither(), 1.0);
}
