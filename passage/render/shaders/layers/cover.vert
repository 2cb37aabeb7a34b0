// One rectangle over the whole of a layer.

out vec2 swapped;  // y and x, from 0 to 1: see stretch.frag

void main() {
    vec2 spot = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * spot - 1.0, 0.0, 1.0);
    swapped = spot.yx;
}
