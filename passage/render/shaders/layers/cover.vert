// One rectangle over the whole of a layer, to be filled from a small one.

#include "frame.glsl"

out vec2 swapped;  // y and x in that one, from 0 to 1: see upscale.frag

void main() {
    vec2 spot = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    gl_Position = vec4(spot, 0.0, 1.0);
    swapped = 0.5 + 0.5 * spot.yx * overscan() / frame.overscan;
}
