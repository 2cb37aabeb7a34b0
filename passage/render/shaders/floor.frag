#include "dither.glsl"

in vec4 lamp;
in vec4 fog;
in float aside;

out vec4 colour;

void main() {
    float near = abs(fract(lamp.w) - 0.5) * 2.0;
    colour = vec4(lamp.rgb * ((0.05 + 0.05 * near * near) * fog.a) + fog.rgb + dither(), 1.0);
}
