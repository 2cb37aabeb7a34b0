// A tube of glass with a white core, or its halo. neon.glsl describes the inputs.

#include "frame.glsl"
#include "veil.glsl"

in vec4 across;
in vec4 along;
in vec4 tint;
in vec4 shape;

out vec4 colour;

void main() {
    float aside = (length(across.xy) - 1.0) * across.z + across.w;
    float beyond = max(abs(fract(along.x / along.y) - 0.5) - along.z, 0.0) * along.w;
    float x = min(length(vec2(aside, beyond)) * shape.x, 1.0);  // from its middle to its edge

    float thickness = 1.0 - x * x;  // squared, of a cylinder
    float cover = min((1.0 - x) * shape.y, 1.0) * unveiled();
    float core = thickness * thickness;
    core *= core * tint.a;
    colour = vec4(mix(tint.rgb * mix(shape.z, 1.0, thickness), vec3(1.0), core), shape.w) * cover;
}
