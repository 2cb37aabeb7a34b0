// A card of text fills the viewport, which is set to the card's position and size.

out vec2 spot;  // from 0 to 1 across the card, from its top left corner

void main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * spot.x - 1.0, 1.0 - 2.0 * spot.y, 0.0, 1.0);
}
