// The picture of the walls that veil.glsl reads.

#include "ride/walls.glsl"

out vec4 colour;

void main() {
    colour = vec4(surface.w, isFloor(), 0.0, 1.0) * coverage();
}
