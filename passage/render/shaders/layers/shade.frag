// One even shade. Without the dither, Mesa 22.3's software renderer takes a short cut that leaves
// its tiles uneven.

#include "dither.glsl"

in vec4 shade;
out vec4 colour;

void main() {
    colour = shade + vec4(dither(gl_FragCoord.xy));
}
