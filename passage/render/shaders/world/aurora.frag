// Rays that rise from a bright hem and fade.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D noise;

in vec3 fold;
out vec4 colour;

const float STEADY_LIGHT = 0.05, BROAD_RAYS = 1.3, FINE_RAYS = 0.25;
const float HEM = 0.1;  // share of their height in which they come on

void main() {
    vec4 pattern = texture(noise, vec2(fold.x, 0.03 * fold.y + passes(0.01)));
    float height = min(fold.y / min(0.45 + 0.9 * pattern.r, 1.0), 1.0), fade = 1.0 - height;
    float rays = STEADY_LIGHT + BROAD_RAYS * pattern.r * pattern.r + FINE_RAYS * pattern.b;
    float light = smoothstep(0.0, HEM, height) * fade * fade * rays * fold.z;
    vec3 paint = mix(frame.highSky, frame.lowSky, height);
    colour = vec4(paint * light + dither(gl_FragCoord.xy), 0.0);
}
