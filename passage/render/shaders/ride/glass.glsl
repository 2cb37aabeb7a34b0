// The fragment half of a neon tube: glass with a white core, or its halo. neon.glsl is the other,
// and describes the inputs. Three shaders use it, so that no tube pays for more than its shape.

#include "frame.glsl"
#include "veil.glsl"

in vec4 across;
in vec4 tint;
in vec4 shape;

out vec4 colour;

// From the tube's centre line, where that may be an arc.
float metresAside() {
    return (length(across.xy) - 1.0) * across.z + across.w;
}

vec4 glass(float metres) {
    float x = min(metres * shape.x, 1.0);  // from its middle to its edge
    float thickness = 1.0 - x * x;         // squared, of a cylinder
    float core = thickness * thickness;
    vec4 body = vec4(tint.rgb, shape.w) * mix(shape.z, 1.0, thickness);
    float cover = min((1.0 - x) * shape.y, 1.0) * unveiled();
    return mix(body, vec4(1.0), core * core * tint.a) * cover;
}
