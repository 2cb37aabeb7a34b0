// One rectangle that darkens the world on either side of a cut.

#include "frame.glsl"

out vec4 shade;

void main() {
    shade = vec4(0.0, 0.0, 0.0, 1.0 - frame.shown);
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    gl_Position = frame.shown < 1.0 ? vec4(corner, 0.0, 1.0) : NOWHERE;
}
