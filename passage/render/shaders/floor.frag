// Dark polished stone: a band of light under each hoop, and the reflection that is drawn over it.

#include "dither.glsl"

in vec4 lamp;
in vec3 fog;

out vec4 colour;

void main() {
    float between = fract(lamp.w) * (1.0 - fract(lamp.w));
    float spill = 0.04 + 0.1 / (1.0 + 250.0 * between * between);
    colour = vec4(lamp.rgb * spill + fog + dither(ditherPhase(gl_FragCoord.xy)), 1.0);
}
