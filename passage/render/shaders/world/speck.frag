#include "frame.glsl"
#include "veil.glsl"

in vec2 offset;
in vec3 tint;

out vec4 colour;

void main() {
    float light = max(1.0 - dot(offset, offset), 0.0);
    colour = vec4(tint * (light * light * unveiled()), 0.0);
}
