// Rays that rise from a bright hem and fade.

#include "frame.glsl"
#include "dither.glsl"

uniform sampler2D noise;

in vec3 fold;
out vec4 colour;

void main() {
    vec4 pattern = texture(noise, vec2(fold.x, 0.03 * fold.y + passes(0.01)));
    float height = min(fold.y / min(0.45 + 0.9 * pattern.r, 1.0), 1.0), fade = 1.0 - height;
    float light = smoothstep(0.0, 0.1, height) * fade * fade * (0.05 + 1.3 * pattern.r * pattern.r + 0.25 * pattern.b) * fold.z;
    vec3 paint = mix(frame.highSky, frame.lowSky, height);
    colour = vec4(paint * light + dither(gl_FragCoord.xy), 0.0);
}
