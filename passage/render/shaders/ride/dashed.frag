#include "ride/glass.glsl"

in vec4 along;

void main() {
    float beyond = max(abs(fract(along.x / along.y) - 0.5) - along.z, 0.0) * along.w;
    colour = glass(length(vec2(metresAside(), beyond)));
}
