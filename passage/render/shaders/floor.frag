// Dark polished stone: nearly all that shows in it is the reflection that is drawn over it.

#include "dither.glsl"

in vec4 lamp;
in vec3 fog;

out vec4 colour;

void main() {
    colour = vec4(lamp.rgb * 0.045 + fog + dither(ditherPhase(gl_FragCoord.xy)), 1.0);
}
