// Brings the HDR picture into the screen's range. Light beyond a knee bends towards white, as on
// film, where it would otherwise clip and change its hue.

#include "dither.glsl"

uniform sampler2D source;

in vec2 swapped;
out vec4 colour;

const float KNEE = 0.88;
const float SPILL = 0.45;  // share of a channel's excess that goes to the other two

void main() {
    vec3 light = texture(source, swapped.yx).rgb;
    light += SPILL * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    vec3 beyond = max(light - KNEE, 0.0) / (1.0 - KNEE);
    light = min(light, KNEE) + (1.0 - KNEE) * beyond * inversesqrt(1.0 + beyond * beyond);
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0);
}
