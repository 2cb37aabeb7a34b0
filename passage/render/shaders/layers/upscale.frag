// Upscales a small layer to fill a larger one.
//
// Mesa's software renderer does this three times as fast if the shader does nothing else. In
// release 26.2 it takes that path only when the coordinates are swizzled.

uniform sampler2D source;

in vec2 swapped;
out vec4 colour;

void main() {
    colour = texture(source, swapped.yx);
}
