uniform sampler2D card;
uniform float opacity;

in vec2 spot;
out vec4 colour;  // premultiplied, so that the frame's alpha stays at 1

void main() {
    vec4 ink = texture(card, spot);
    colour = vec4(ink.rgb, 1.0) * (ink.a * opacity);
}
