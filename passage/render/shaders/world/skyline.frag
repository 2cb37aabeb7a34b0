// The sky just above a range, which gives it a sharp edge: see air.glsl.

#include "frame.glsl"
#include "veil.glsl"
#include "world/air.glsl"

in vec3 slope;
in vec4 paint;

out vec4 colour;

void main() {
    colour = vec4(paint.rgb * (sharpShare(slope.x - slope.y) * unveiled()), 0.0);
}
